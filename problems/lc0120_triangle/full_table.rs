pub struct Solution;

impl Solution {
    pub fn minimum_total(triangle: Vec<Vec<i32>>) -> i32 {
        Self::costs(&triangle)[0][0]
    }

    pub fn costs(triangle: &[Vec<i32>]) -> Vec<Vec<i32>> {
        let mut cost = triangle.to_vec();
        for r in (0..triangle.len() - 1).rev() {
            for c in 0..=r {
                cost[r][c] += cost[r + 1][c].min(cost[r + 1][c + 1]);
            }
        }
        cost
    }
}
