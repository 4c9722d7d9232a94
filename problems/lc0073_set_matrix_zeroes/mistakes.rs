//! Wrong versions of LC 73. The note gives the reason for each.

use crate::kata::prelude::*;

/// Clears the row and the column as soon as it meets a zero.
pub fn clears_while_scanning(matrix: &mut Grid) {
    for (r, c) in grid::cells(matrix.len(), matrix[0].len()) {
        // Wrong: this zero may be one that the loop wrote.
        if matrix[r][c] == 0 {
            matrix[r].fill(0);
            matrix.iter_mut().for_each(|row| row[c] = 0);
        }
    }
}

/// Writes -1 over the cells to clear, and turns every -1 into 0 at the end.
pub fn minus_one_as_marker(matrix: &mut Grid) {
    let (rows, cols) = (matrix.len(), matrix[0].len());
    for (r, c) in grid::cells(rows, cols) {
        if matrix[r][c] == 0 {
            for (r, c) in (0..cols).map(|c| (r, c)).chain((0..rows).map(|r| (r, c))) {
                if matrix[r][c] != 0 {
                    matrix[r][c] = -1; // Wrong: the input may hold -1 too.
                }
            }
        }
    }
    matrix.iter_mut().flatten().filter(|value| **value == -1).for_each(|value| *value = 0);
}

/// Keeps every flag in the matrix.
pub fn corner_flags_both(matrix: &mut Grid) {
    let cells = grid::cells(matrix.len(), matrix[0].len());
    for &(r, c) in &cells {
        if matrix[r][c] == 0 {
            (matrix[r][0], matrix[0][c]) = (0, 0); // Wrong: row 0 and column 0 share a flag.
        }
    }
    for &(r, c) in cells.iter().rev() {
        if matrix[r][0] == 0 || matrix[0][c] == 0 {
            matrix[r][c] = 0;
        }
    }
}

/// Clears the first row before the others.
pub fn flags_cleared_first(matrix: &mut Grid) {
    let (rows, cols) = (matrix.len(), matrix[0].len());
    let clear_first_row = matrix[0].contains(&0);
    for r in 1..rows {
        for c in 0..cols {
            if matrix[r][c] == 0 {
                (matrix[r][0], matrix[0][c]) = (0, 0);
            }
        }
    }
    if clear_first_row {
        matrix[0].fill(0); // Wrong: the columns' flags have not been read yet.
    }
    for r in 1..rows {
        for c in (0..cols).rev() {
            if matrix[r][0] == 0 || matrix[0][c] == 0 {
                matrix[r][c] = 0;
            }
        }
    }
}
