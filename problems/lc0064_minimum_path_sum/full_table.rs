pub struct Solution;

impl Solution {
    pub fn min_path_sum(grid: Vec<Vec<i32>>) -> i32 {
        Self::costs(&grid)[grid.len() - 1][grid[0].len() - 1]
    }

    pub fn costs(grid: &[Vec<i32>]) -> Vec<Vec<i32>> {
        let mut cost = grid.to_vec();
        for r in 0..grid.len() {
            for c in 0..grid[0].len() {
                cost[r][c] += match (r, c) {
                    (0, 0) => 0,
                    (0, _) => cost[r][c - 1],
                    (_, 0) => cost[r - 1][c],
                    _ => cost[r - 1][c].min(cost[r][c - 1]),
                };
            }
        }
        cost
    }
}
