//! Other ways to write a mistake. Only the diagnosis uses them.

use super::mistakes::last_line_read_twice;
use crate::kata::prelude::*;

/// Only one of the two checks is there, so only a last row, or only a last column, is read twice.
pub const ONE_CHECK: &[fn(Grid) -> Vec<i32>] = &[
    |matrix| checked_if(matrix.len() > matrix[0].len(), matrix),
    |matrix| checked_if(matrix.len() < matrix[0].len(), matrix),
];

/// A check only keeps the walk from going on past the last cell.
fn checked_if(is_checked: bool, matrix: Grid) -> Vec<i32> {
    let cells = matrix.len() * matrix[0].len();
    let mut order = last_line_read_twice(matrix);
    if is_checked {
        order.truncate(cells);
    }
    order
}
