//! Wrong versions of LC 1277. The note gives the reason for each.

use super::full_table::Solution;

/// Counts the cells where a square ends.
pub fn one_per_corner(matrix: Vec<Vec<i32>>) -> i32 {
    let sides = Solution::sides(&matrix).concat();
    sides.into_iter().filter(|&side| side > 0).count() as i32 // Wrong: a side of k is k squares.
}

/// Reads two neighbors, as the path problems do.
pub fn no_diagonal(matrix: Vec<Vec<i32>>) -> i32 {
    // Wrong: the far corner is unchecked.
    sum_of_table(&matrix, |above, left, _| 1 + above.min(left))
}

/// Grows from the largest neighbor.
pub fn max_for_min(matrix: Vec<Vec<i32>>) -> i32 {
    sum_of_table(&matrix, |above, left, diagonal| 1 + above.max(left).max(diagonal)) // Wrong: max.
}

/// Adds up only the entries that the inner loops wrote.
pub fn edges_mishandled(matrix: Vec<Vec<i32>>) -> i32 {
    let sides = Solution::sides(&matrix);
    sides[1..].iter().flat_map(|row| &row[1..]).sum() // Wrong: skips the first row and column.
}

/// The loops that these versions get right.
fn sum_of_table(matrix: &super::Grid, step: super::squares::Step) -> i32 {
    super::squares::padded_entries(matrix, step).into_iter().sum()
}
