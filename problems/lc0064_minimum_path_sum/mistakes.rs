//! Wrong versions of LC 64. The note gives the reason for each.

/// Always steps onto the cheaper neighbor, going right on a tie.
pub fn greedy_step(grid: Vec<Vec<i32>>) -> i32 {
    let (last_row, last_col) = (grid.len() - 1, grid[0].len() - 1);
    let (mut r, mut c, mut total) = (0, 0, grid[0][0]);
    while (r, c) != (last_row, last_col) {
        // Wrong: looks one cell ahead, not all the way to the goal.
        let goes_down = c == last_col || r < last_row && grid[r + 1][c] < grid[r][c + 1];
        (r, c) = if goes_down { (r + 1, c) } else { (r, c + 1) };
        total += grid[r][c];
    }
    total
}

/// Pads the table with zeros, as a counting problem would.
pub fn zero_padding(grid: Vec<Vec<i32>>) -> i32 {
    with_walls(&grid, 0) // Wrong: a free wall is a short cut.
}

/// Starts both loops at 1, over a copy of the grid.
pub fn edges_not_summed(grid: Vec<Vec<i32>>) -> i32 {
    let (rows, cols) = (grid.len(), grid[0].len());
    let mut cost = grid; // Wrong: the first row and column hold prices, not running sums.
    for r in 1..rows {
        for c in 1..cols {
            cost[r][c] += cost[r - 1][c].min(cost[r][c - 1]);
        }
    }
    cost[rows - 1][cols - 1]
}

/// Pays for steps, as a shortest-path search does.
pub fn start_not_counted(mut grid: Vec<Vec<i32>>) -> i32 {
    grid[0][0] = 0; // Wrong: the first cell is on the path.
    super::full_table::Solution::min_path_sum(grid)
}

/// Uses a round number for infinity.
pub fn sentinel_too_small(grid: Vec<Vec<i32>>) -> i32 {
    with_walls(&grid, 10_000) // Wrong: a real path can cost more than this.
}

/// The solution, with a cost of `wall` outside the grid.
pub(super) fn with_walls(grid: &[Vec<i32>], wall: i32) -> i32 {
    let mut cost = vec![wall; grid[0].len() + 1];
    cost[1] = 0;
    for row in grid {
        for (c, price) in row.iter().enumerate() {
            cost[c + 1] = price + cost[c + 1].min(cost[c]);
        }
    }
    cost[cost.len() - 1]
}
