//! The number of ways to reach each cell.

use super::full_table;
use crate::kata::prelude::*;

pub fn draw(m: i32, n: i32) -> Trace {
    let (rows, cols) = (m as usize, n as usize);
    let ways = full_table::Solution::ways(rows, cols);
    let goal = [(rows - 1, cols - 1)];
    Trace {
        summary: format!(
            "The goal is reached by {}.",
            count(ways[rows - 1][cols - 1] as usize, "path")
        ),
        panels: vec![
            Panel::new("grid", &grid::filled(rows, cols, '.'), &goal),
            Panel::new("dp: paths to each cell", &ways, &goal),
        ],
    }
}
