//! The obstacles, and the number of ways to reach each cell.

use super::full_table;
use crate::kata::prelude::*;

pub fn draw(obstacles: Grid) -> Trace {
    let ways = full_table::Solution::ways(&obstacles);
    let (r, c) = (ways.len() - 1, ways[0].len() - 1);
    Trace {
        summary: format!("The goal is reached by {}.", count(ways[r][c] as usize, "path")),
        panels: vec![
            Panel::new("obstacles", &obstacles, &[(r, c)]),
            Panel::new("dp: paths to each cell", &ways, &[(r, c)]),
        ],
    }
}
