//! Wrong versions of LC 778. The note gives the reason for each.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use crate::kata::prelude::*;

/// Starts at time 0, as a shortest path starts at distance 0.
pub fn start_height_ignored(grid: Grid) -> i32 {
    search(&grid, 0, i32::max) // Wrong: the first cell must be under water too.
}

/// Pushes each cell with its own height.
pub fn time_is_the_last_height(grid: Grid) -> i32 {
    search(&grid, grid[0][0], |_, height| height) // Wrong: forgets the higher cells on the way.
}

/// Fills a table from the top left.
pub fn only_right_and_down(mut grid: Grid) -> i32 {
    let n = grid.len();
    for (r, c) in grid::cells(n, n) {
        // Wrong: the best path may come from below or from the right.
        let before = graphs::beside(&grid, (r, c)).into_iter().filter(|&cell| cell < (r, c));
        let time = before.map(|(r, c)| grid[r][c]).min().unwrap_or(0);
        grid[r][c] = grid[r][c].max(time);
    }
    grid[n - 1][n - 1]
}

/// The solution, with `arrive` for a neighbor's time from this time and its height.
fn search(grid: &Grid, start: i32, arrive: fn(i32, i32) -> i32) -> i32 {
    let n = grid.len();
    let mut visited = grid::filled(n, n, false);
    visited[0][0] = true;
    let mut heap = BinaryHeap::from([Reverse((start, (0, 0)))]);
    loop {
        let Reverse((time, cell)) = heap.pop().unwrap();
        if cell == (n - 1, n - 1) {
            return time;
        }
        for (r, c) in graphs::beside(grid, cell) {
            if !visited[r][c] {
                visited[r][c] = true;
                heap.push(Reverse((arrive(time, grid[r][c]), (r, c))));
            }
        }
    }
}
