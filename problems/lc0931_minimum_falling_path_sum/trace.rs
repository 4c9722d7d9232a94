//! The minimum sum to each cell, and the path behind it.

use super::{full_table, near};
use crate::kata::prelude::*;

pub fn draw(matrix: Grid) -> Trace {
    let (n, cost) = (matrix.len(), full_table::Solution::costs(&matrix));
    let mut path: Vec<Cell> = Vec::new();
    for r in (0..n).rev() {
        let columns = path.last().map_or(0..n, |&(_, c)| near(c, n));
        path.extend(columns.min_by_key(|&c| cost[r][c]).map(|c| (r, c)));
    }
    path.reverse();
    Trace {
        summary: format!("Start in column {}: {}.", path[0].1, Trace::sum(&matrix, &path)),
        panels: vec![
            Panel::new("matrix", &matrix, &path),
            Panel::new("dp: minimum sum to each cell", &cost, &path),
        ],
    }
}
