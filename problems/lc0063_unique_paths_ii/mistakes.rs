//! Wrong versions of LC 63. The note gives the reason for each.

/// Gives one way to every free cell of the first row and column, as LC 62 does.
pub fn edge_jumps_obstacle(obstacle_grid: Vec<Vec<i32>>) -> i32 {
    let cols = obstacle_grid[0].len();
    let mut ways = vec![0_i32; cols];
    for (r, row) in obstacle_grid.iter().enumerate() {
        for c in 0..cols {
            ways[c] = match row[c] {
                1 => 0,
                // Wrong: an earlier obstacle may have cut this cell off.
                _ if r == 0 || c == 0 => 1,
                _ => ways[c].saturating_add(ways[c - 1]),
            };
        }
    }
    ways[cols - 1]
}

/// Seeds the start without looking at it.
pub fn end_assumed_free(mut obstacle_grid: Vec<Vec<i32>>) -> i32 {
    obstacle_grid[0][0] = 0; // Wrong: the start can be an obstacle too.
    super::full_table::Solution::unique_paths_with_obstacles(obstacle_grid)
}

/// Skips an obstacle, which is enough in a full table but not in a rolling row.
pub fn stale_count(obstacle_grid: Vec<Vec<i32>>) -> i32 {
    let cols = obstacle_grid[0].len();
    let mut ways = vec![0_i32; cols];
    ways[0] = 1 - obstacle_grid[0][0];
    for row in &obstacle_grid {
        for c in 1..cols {
            if row[c] == 0 {
                ways[c] = ways[c].saturating_add(ways[c - 1]);
            } // Wrong: no `else`, so an obstacle keeps the count of the cell above it.
        }
    }
    ways[cols - 1]
}
