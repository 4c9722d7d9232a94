//! Wrong versions of LC 48. The note gives the reason for each.

use crate::kata::prelude::*;

/// Sends each value straight to its new cell.
pub fn overwrites_as_it_goes(matrix: &mut Grid) {
    let n = matrix.len();
    for r in 0..n {
        for c in 0..n {
            matrix[c][n - 1 - r] = matrix[r][c]; // Wrong: the value there has not moved yet.
        }
    }
}

/// Transposes over the whole matrix.
pub fn swaps_each_pair_twice(matrix: &mut Grid) {
    let n = matrix.len();
    for r in 0..n {
        // Wrong: from 0, the loops meet (r, c) and later (c, r).
        for c in 0..n {
            (matrix[r][c], matrix[c][r]) = (matrix[c][r], matrix[r][c]);
        }
    }
    for row in matrix {
        row.reverse();
    }
}

/// Transposes, then reverses the order of the rows.
pub fn turns_the_other_way(matrix: &mut Grid) {
    let n = matrix.len();
    for r in 0..n {
        for c in r + 1..n {
            (matrix[r][c], matrix[c][r]) = (matrix[c][r], matrix[r][c]);
        }
    }
    matrix.reverse(); // Wrong: flips top and bottom, not left and right.
}

/// Builds the right answer under the argument's name.
pub fn rebinds_the_name(matrix: &mut Grid) {
    let n = matrix.len();
    // Wrong: a new matrix, which the caller never sees.
    let _matrix = grid::from_fn(n, n, |r, c| matrix[n - 1 - c][r]);
}

/// Cycles four cells at a time, from the top-left quarter.
pub fn middle_lines_left_out(matrix: &mut Grid) {
    let n = matrix.len();
    // Wrong: for an odd n, four such squares miss the middle row and column.
    for (r, c) in grid::cells(n / 2, n / 2) {
        let first = matrix[r][c];
        matrix[r][c] = matrix[n - 1 - c][r];
        matrix[n - 1 - c][r] = matrix[n - 1 - r][n - 1 - c];
        matrix[n - 1 - r][n - 1 - c] = matrix[c][n - 1 - r];
        matrix[c][n - 1 - r] = first;
    }
}
