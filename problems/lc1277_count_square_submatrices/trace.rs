//! How many squares end at each cell.

use super::full_table;
use crate::kata::prelude::*;

pub fn draw(matrix: Grid) -> Trace {
    let sides = full_table::Solution::sides(&matrix);
    let mut corners = grid::cells(matrix.len(), matrix[0].len());
    corners.retain(|&(r, c)| sides[r][c] > 0);
    let by_row = sides.iter().map(|row| row.iter().sum::<i32>());
    Trace {
        summary: format!(
            "The rows of dp add up to {}, so the total is {}.",
            abridge(by_row.clone()),
            by_row.sum::<i32>()
        ),
        panels: vec![
            Panel::new("matrix", &matrix, &[]),
            Panel::new("dp: squares at each corner", &sides, &corners),
        ],
    }
}
