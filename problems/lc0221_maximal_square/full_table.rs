pub struct Solution;

impl Solution {
    pub fn maximal_square(matrix: Vec<Vec<char>>) -> i32 {
        let best = Self::sides(&matrix).into_iter().flatten().fold(0, i32::max);
        best * best
    }

    pub fn sides(matrix: &[Vec<char>]) -> Vec<Vec<i32>> {
        let (rows, cols) = (matrix.len(), matrix[0].len());
        let mut side = vec![vec![0; cols]; rows];
        for r in 0..rows {
            for c in 0..cols {
                side[r][c] = if matrix[r][c] == '0' {
                    0
                } else if r == 0 || c == 0 {
                    1
                } else {
                    1 + side[r - 1][c].min(side[r][c - 1]).min(side[r - 1][c - 1])
                };
            }
        }
        side
    }
}
