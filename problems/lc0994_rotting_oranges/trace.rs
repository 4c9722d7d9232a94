//! The minute at which each orange rots, with the last ones marked.

use std::collections::VecDeque;

use crate::kata::prelude::*;

pub fn draw(oranges: Grid) -> Trace {
    let (rows, cols) = (oranges.len(), oranges[0].len());
    let cells = grid::cells(rows, cols);
    let mut minute = grid::from_fn(rows, cols, |r, c| (oranges[r][c] == 2).then_some(0));
    let mut queue: VecDeque<Cell> =
        cells.iter().copied().filter(|&(r, c)| oranges[r][c] == 2).collect();
    let mut latest = 0;
    while let Some(cell) = queue.pop_front() {
        latest = minute[cell.0][cell.1].unwrap_or(latest);
        for (r, c) in graphs::beside(&oranges, cell) {
            if oranges[r][c] == 1 && minute[r][c].is_none() {
                minute[r][c] = Some(latest + 1);
                queue.push_back((r, c));
            }
        }
    }
    let shown = grid::from_fn(rows, cols, |r, c| match minute[r][c] {
        Some(minute) => minute.to_string(),
        None => if oranges[r][c] == 1 { "∞" } else { "." }.to_string(),
    });
    let showing =
        |text: &str| cells.iter().copied().filter(|&(r, c)| shown[r][c] == text).collect();
    let survivors: Vec<Cell> = showing("∞");
    let (marked, summary) = match survivors.len() {
        0 => (showing(&latest.to_string()), format!("Nothing is fresh at minute {latest}.")),
        left => (survivors, format!("The rot never reaches {}: -1.", count(left, "orange"))),
    };
    let panels =
        vec![Panel::new("grid", &oranges, &marked), Panel::new("rots at minute", &shown, &marked)];
    Trace { panels, summary }
}
