//! A `Vec` of any type, grids included.

use std::ops::Range;

use super::{Declared, Shape, Type, length, misfit, without};
use crate::kata::draw::ROOM;
use crate::kata::text::{shorten, width};
use crate::kata::value::Value;

const MAX_ROWS: usize = 6;
/// A Sudoku board cannot shrink, so a grid of its size is drawn whole.
const BOARD_SIDE: usize = 9;

// Three of the four axes. The other cuts columns.
const ROWS: usize = 0;
const ROWS_AND_COLUMNS: usize = 2;
const ITEMS_OF_ALL_ROWS: usize = 3;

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
        let mut fitted = Vec::with_capacity(items.len());
        for item in items {
            match self.0.fit(item) {
                Ok(item) => fitted.push(item),
                Err(why) => return Err(format!("[{}]{why}", fitted.len())),
            }
        }
        Ok(Value::List(fitted))
    }

    fn item(&self) -> Option<Type> {
        Some(self.0)
    }

    /// Rows; columns; both at once, which keeps a square or a triangle legal; and the items of all
    /// the rows in reading order, for rows that differ in length.
    fn axes(&self, value: &Value) -> Vec<usize> {
        let lengths: Vec<usize> = value.items().iter().map(length).collect();
        let rows = lengths.len();
        let cols = lengths.iter().copied().max().unwrap_or(0);
        let is_ragged = self.0.item().is_none() || lengths.iter().any(|&other| other != cols);
        let inner = if is_ragged { lengths.iter().sum() } else { 0 };
        vec![rows, cols, if rows == cols { rows } else { 0 }, inner]
    }

    fn cut(&self, value: &Value, axis: usize, parts: Range<usize>) -> Value {
        let rows = match axis {
            ROWS => return without(value, &parts),
            ROWS_AND_COLUMNS => &without(value, &parts),
            _ => value,
        };
        let mut cut = Vec::new();
        let mut passed = 0;
        for row in rows.items() {
            let own = parts.start.saturating_sub(passed)..parts.end.saturating_sub(passed);
            cut.push(self.0.cut(row, 0, own));
            if axis == ITEMS_OF_ALL_ROWS {
                passed += length(row);
            }
        }
        Value::List(cut)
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
    let is_a_board = rows.len() == BOARD_SIDE && rows.iter().all(|row| row.len() == BOARD_SIDE);
    let corner = if is_a_board { rows } else { &rows[..rows.len().min(MAX_ROWS)] };
    let cells = corner.iter().flat_map(|row| row.iter().take(ROOM / 3));
    let wide = cells.map(|cell| width(&cell_text(cell))).max().unwrap_or(0);
    let mut lines = Vec::new();
    let fitting = ROOM / (wide + 2);
    for row in corner {
        let shown = row.iter().take(fitting).map(|cell| format!("{:>wide$}", cell_text(cell)));
        let more = if row.len() > fitting { "  …" } else { "" };
        lines.push(shown.collect::<Vec<_>>().join("  ") + more);
    }
    if rows.len() > corner.len() {
        lines.push(format!("{:>wide$}", "⋮"));
    }
    lines
}

fn cell_text(cell: &Value) -> String {
    shorten(cell.to_string().trim_matches('"'), 12)
}
