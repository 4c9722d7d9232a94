//! A failing case on a few lines, however large it is.

use super::{Case, Problem};
use crate::kata::text::{harmless, shorten, width};
use crate::kata::value::Value;

/// What is left of 80 columns beside a label.
pub const ROOM: usize = 68;
const MAX_ROWS: usize = 6;

/// The grid, the input, the right answer and, if there is one, the answer given.
pub fn of_case(problem: &Problem, case: &Case, got: Option<&Value>) -> String {
    let mut lines = match case.args.as_slice() {
        [only] => only.as_rows().map_or(Vec::new(), |rows| draw_grid(&rows)),
        _ => Vec::new(),
    };
    let mut label = |label: &str, text: &str| {
        lines.push(format!("  {label:<10}{}", shorten(&harmless(text), ROOM)));
    };
    let input = problem.signature.write(&case.args);
    if width(&input) <= ROOM {
        label("input", &input);
    } else {
        for (index, (name, arg)) in problem.signature.names().iter().zip(&case.args).enumerate() {
            label(if index == 0 { "input" } else { "" }, &format!("{name} = {}", summarise(arg)));
        }
    }
    label("expected", &case.expected.to_string());
    if let Some(got) = got {
        label("got", &got.to_string());
        if let Some(objection) = problem.objection(case, got) {
            lines.push(format!("  {:<10}{objection}", "why"));
        }
    }
    lines.join("\n")
}

fn summarise(value: &Value) -> String {
    let mut scalars = Vec::new();
    value.each_scalar(&mut |scalar| {
        if scalars.len() < 2 && !scalars.contains(scalar) {
            scalars.push(scalar.clone());
        }
    });
    let shape = match (value, value.as_rows()) {
        (_, Some(rows)) if rows.iter().any(|row| row.len() != rows[0].len()) => {
            format!("{} rows", rows.len())
        }
        (_, Some(rows)) => format!("{}×{}", rows.len(), rows[0].len()),
        (Value::List(items), _) => format!("{} values", items.len()),
        (Value::Text(text), _) => return format!("{} letters: {value}", text.chars().count()),
        _ => return value.to_string(),
    };
    match scalars.as_slice() {
        [only] => format!("{shape}, all {only}"),
        _ => format!("{shape}: {value}"),
    }
}

/// The top-left corner of a grid, followed by a blank line.
fn draw_grid(rows: &[&[Value]]) -> Vec<String> {
    let text = |cell: &Value| shorten(cell.to_string().trim_matches('"'), 12);
    let corner = &rows[..rows.len().min(MAX_ROWS)];
    let cells = corner.iter().flat_map(|row| row.iter().take(ROOM / 3));
    let wide = cells.map(|cell| width(&text(cell))).max().unwrap_or(0) + 2;
    let mut lines = Vec::new();
    for row in corner {
        let shown = row.iter().take(ROOM / wide).map(|cell| format!("{:>wide$}", text(cell)));
        let more = if row.len() > ROOM / wide { "  …" } else { "" };
        lines.push(shown.collect::<String>() + more);
    }
    if rows.len() > MAX_ROWS {
        lines.push(format!("{:>wide$}", "⋮"));
    }
    lines.push(String::new());
    lines
}
