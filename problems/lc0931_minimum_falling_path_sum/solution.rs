use super::Solution;

impl Solution {
    pub fn min_falling_path_sum(matrix: Vec<Vec<i32>>) -> i32 {
        let n = matrix.len();
        let mut cost = matrix[0].clone();
        for row in &matrix[1..] {
            let above = cost.clone();
            for c in 0..n {
                // At an edge, the missing neighbor falls back to column c.
                let (left, right) = (c.saturating_sub(1), (c + 1).min(n - 1));
                cost[c] = row[c] + above[left].min(above[c]).min(above[right]);
            }
        }
        cost.into_iter().min().unwrap()
    }
}
