use super::Solution;

impl Solution {
    pub fn set_zeroes(matrix: &mut Vec<Vec<i32>>) {
        let (rows, cols) = (matrix.len(), matrix[0].len());
        // The corner is the flag of column 0, so row 0 needs one of its own.
        let clear_first_row = matrix[0].contains(&0);
        for r in 1..rows {
            for c in 0..cols {
                if matrix[r][c] == 0 {
                    (matrix[r][0], matrix[0][c]) = (0, 0);
                }
            }
        }
        for r in 1..rows {
            // Right to left, so that the row's flag is overwritten last.
            for c in (0..cols).rev() {
                if matrix[r][0] == 0 || matrix[0][c] == 0 {
                    matrix[r][c] = 0;
                }
            }
        }
        if clear_first_row {
            matrix[0].fill(0);
        }
    }
}
