pub struct Solution;

impl Solution {
    pub fn count_squares(matrix: Vec<Vec<i32>>) -> i32 {
        Self::sides(&matrix).iter().flatten().sum()
    }

    pub fn sides(matrix: &[Vec<i32>]) -> Vec<Vec<i32>> {
        // The zeros, the first row and the first column are right as they stand.
        let mut side = matrix.to_vec();
        for r in 1..matrix.len() {
            for c in 1..matrix[0].len() {
                if matrix[r][c] == 1 {
                    side[r][c] += side[r - 1][c].min(side[r][c - 1]).min(side[r - 1][c - 1]);
                }
            }
        }
        side
    }
}
