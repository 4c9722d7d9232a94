use super::Solution;

impl Solution {
    pub fn min_path_sum(grid: Vec<Vec<i32>>) -> i32 {
        let cols = grid[0].len();
        // Shifted by one. Walls cost infinity; the way into the start costs 0.
        let mut cost = vec![i32::MAX; cols + 1];
        cost[1] = 0;
        for row in &grid {
            for c in 1..=cols {
                cost[c] = row[c - 1] + cost[c].min(cost[c - 1]);
            }
        }
        cost[cols]
    }
}
