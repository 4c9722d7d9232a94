pub struct Solution;

impl Solution {
    pub fn min_falling_path_sum(matrix: Vec<Vec<i32>>) -> i32 {
        *Self::costs(&matrix)[matrix.len() - 1].iter().min().unwrap()
    }

    pub fn costs(matrix: &[Vec<i32>]) -> Vec<Vec<i32>> {
        let n = matrix.len();
        let mut cost = matrix.to_vec();
        for r in 1..n {
            for c in 0..n {
                let left = if c > 0 { cost[r - 1][c - 1] } else { i32::MAX };
                let right = if c + 1 < n { cost[r - 1][c + 1] } else { i32::MAX };
                cost[r][c] += cost[r - 1][c].min(left).min(right);
            }
        }
        cost
    }
}
