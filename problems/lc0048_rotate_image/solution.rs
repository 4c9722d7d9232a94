use super::Solution;

impl Solution {
    pub fn rotate(matrix: &mut Vec<Vec<i32>>) {
        let n = matrix.len();
        // Transpose: (r, c) goes to (c, r). Visit each pair once.
        for r in 0..n {
            for c in r + 1..n {
                (matrix[r][c], matrix[c][r]) = (matrix[c][r], matrix[r][c]);
            }
        }
        // Mirror: (c, r) goes to (c, n - 1 - r).
        for row in matrix {
            row.reverse();
        }
    }
}
