//! A `Vec` of any type, grids included.

use std::ops::Range;

use super::{Declared, Shape, Type, length, misfit, without};
use crate::kata::draw::ROOM;
use crate::kata::text::{shorten, width};
use crate::kata::value::Value;

const MAX_ROWS: usize = 6;

pub struct ListOf(pub Type);

impl<T: Declared> Declared for Vec<T> {
    const TYPE: Type = &ListOf(T::TYPE);
}

impl Shape for ListOf {
    fn rust(&self) -> String {
        format!("Vec<{}>", self.0.rust())
    }

    fn python(&self) -> String {
        format!("List[{}]", self.0.python())
    }

    fn in_words(&self) -> &'static str {
        if self.0.item().is_some() { "a list of lists" } else { "a list" }
    }

    fn fit(&self, value: Value) -> Result<Value, String> {
        let Value::List(items) = value else { return Err(misfit(&value, self)) };
        let fit_item = |(at, item)| self.0.fit(item).map_err(|why| format!("[{at}]{why}"));
        items.into_iter().enumerate().map(fit_item).collect::<Result<_, _>>().map(Value::List)
    }

    fn item(&self) -> Option<Type> {
        Some(self.0)
    }

    /// Rows; columns; both at once, which keeps a square or a triangle legal; and the items of all
    /// the rows in reading order, for rows that differ in length.
    fn axes(&self, value: &Value) -> Vec<usize> {
        let lengths = || value.items().iter().map(length);
        let (rows, cols) = (value.items().len(), lengths().max().unwrap_or(0));
        let is_ragged = self.0.item().is_none() || lengths().any(|other| other != cols);
        let inner = if is_ragged { lengths().sum() } else { 0 };
        vec![rows, cols, if rows == cols { rows } else { 0 }, inner]
    }

    fn cut(&self, value: &Value, axis: usize, parts: Range<usize>) -> Value {
        let mut passed = 0;
        let cut_item = |item: &Value| {
            let own = parts.start.saturating_sub(passed)..parts.end.saturating_sub(passed);
            passed += if axis == 3 { length(item) } else { 0 };
            self.0.cut(item, 0, own)
        };
        match axis {
            0 => without(value, &parts),
            2 => Value::List(without(value, &parts).items().iter().map(cut_item).collect()),
            _ => Value::List(value.items().iter().map(cut_item).collect()),
        }
    }

    fn draw(&self, value: &Value) -> Vec<String> {
        if self.0.glue().is_some() {
            let shown = value.items().iter().take(MAX_ROWS).flat_map(|item| self.0.draw(item));
            return shown.chain((value.items().len() > MAX_ROWS).then(|| "⋮".into())).collect();
        }
        value.as_rows().map_or(Vec::new(), |rows| draw_grid(&rows))
    }
}

/// The top-left corner of a grid.
fn draw_grid(rows: &[&[Value]]) -> Vec<String> {
    let text = |cell: &Value| shorten(cell.to_string().trim_matches('"'), 12);
    let corner = &rows[..rows.len().min(MAX_ROWS)];
    let cells = corner.iter().flat_map(|row| row.iter().take(ROOM / 3));
    let wide = cells.map(|cell| width(&text(cell))).max().unwrap_or(0);
    let (mut lines, fitting) = (Vec::new(), ROOM / (wide + 2));
    for row in corner {
        let shown = row.iter().take(fitting).map(|cell| format!("{:>wide$}", text(cell)));
        let more = if row.len() > fitting { "  …" } else { "" };
        lines.push(shown.collect::<Vec<_>>().join("  ") + more);
    }
    if rows.len() > MAX_ROWS {
        lines.push(format!("{:>wide$}", "⋮"));
    }
    lines
}
