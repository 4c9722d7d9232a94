use super::Solution;

impl Solution {
    pub fn unique_paths_with_obstacles(obstacle_grid: Vec<Vec<i32>>) -> i32 {
        let cols = obstacle_grid[0].len();
        let mut ways = vec![0_i32; cols];
        ways[0] = 1;
        for row in &obstacle_grid {
            for c in 0..cols {
                if row[c] == 1 {
                    ways[c] = 0;
                } else if c > 0 {
                    // Only a dead end can outgrow i32, and it never feeds the goal.
                    ways[c] = ways[c].saturating_add(ways[c - 1]);
                }
            }
        }
        ways[cols - 1]
    }
}
