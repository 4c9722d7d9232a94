pub struct Solution;

impl Solution {
    pub fn unique_paths_with_obstacles(obstacle_grid: Vec<Vec<i32>>) -> i32 {
        Self::ways(&obstacle_grid)[obstacle_grid.len() - 1][obstacle_grid[0].len() - 1]
    }

    pub fn ways(obstacle_grid: &[Vec<i32>]) -> Vec<Vec<i32>> {
        let mut ways = vec![vec![0_i32; obstacle_grid[0].len()]; obstacle_grid.len()];
        for (r, row) in obstacle_grid.iter().enumerate() {
            for (c, &cell) in row.iter().enumerate() {
                ways[r][c] = match (r, c) {
                    _ if cell == 1 => 0,
                    (0, 0) => 1,
                    (0, _) => ways[r][c - 1],
                    (_, 0) => ways[r - 1][c],
                    _ => ways[r - 1][c].saturating_add(ways[r][c - 1]),
                };
            }
        }
        ways
    }
}
