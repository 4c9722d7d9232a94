//! The side of the square that ends at each cell, and the largest square.

use super::full_table;
use crate::kata::prelude::*;

pub fn draw(matrix: Vec<Vec<char>>) -> Trace {
    let sides = full_table::Solution::sides(&matrix);
    let cells = grid::cells(matrix.len(), matrix[0].len());
    let (bottom, right) =
        cells.into_iter().rev().max_by_key(|&(r, c)| sides[r][c]).unwrap_or_default();
    let side = sides[bottom][right] as usize;
    let square =
        grid::from_fn(side, side, |r, c| (bottom + 1 - side + r, right + 1 - side + c)).concat();
    Trace {
        panels: vec![
            Panel::new("matrix", &matrix, &square),
            Panel::new("dp: largest side at each corner", &sides, &square),
        ],
        summary: match side {
            0 => "No cell holds a 1, so the area is 0.".into(),
            _ => format!(
                "The largest side is {side}, ending at ({bottom},{right}), so the area is {}.",
                side * side
            ),
        },
    }
}
