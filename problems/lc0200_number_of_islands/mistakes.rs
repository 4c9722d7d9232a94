//! Wrong versions of LC 200. The note gives the reason for each.

use std::collections::VecDeque;

use crate::kata::prelude::*;

/// Starts a new island at any land that has none above it or to its left.
pub fn counts_top_left_corners(grid: Vec<Vec<char>>) -> i32 {
    let mut islands = 0;
    for r in 0..grid.len() {
        for c in 0..grid[0].len() {
            // Wrong: it may join known land through cells that come later.
            let is_known = r > 0 && grid[r - 1][c] == '1' || c > 0 && grid[r][c - 1] == '1';
            islands += i32::from(grid[r][c] == '1' && !is_known);
        }
    }
    islands
}

/// Floods only in the directions of the scan.
pub fn only_right_and_down(grid: Vec<Vec<char>>) -> i32 {
    count_floods(grid, |r, c| vec![(r + 1, c), (r, c + 1)]) // Wrong: an island can bend back.
}

/// Floods all eight cells around.
pub fn diagonals_join(grid: Vec<Vec<char>>) -> i32 {
    // Wrong: a shared corner is no link.
    count_floods(grid, |r, c| (0..9).map(|at| (r - 1 + at / 3, c - 1 + at % 3)).collect())
}

/// Checks only the upper bounds, in a language where index -1 is the last item.
pub fn negative_index_wraps(grid: Vec<Vec<char>>) -> i32 {
    let (rows, cols) = (grid.len() as i32, grid[0].len() as i32);
    // Wrong: above the first row is nothing, not the last row.
    count_floods(grid, |r, c| {
        vec![(r + 1, c), (r, c + 1), ((r + rows - 1) % rows, c), (r, (c + cols - 1) % cols)]
    })
}

/// Searches breadth first, and marks a cell when it leaves the queue.
pub fn marked_when_dequeued(mut grid: Vec<Vec<char>>) -> i32 {
    let mut islands = 0;
    for (row, col) in grid::cells(grid.len(), grid[0].len()) {
        if grid[row][col] == '1' {
            islands += 1;
            let mut queue = VecDeque::from([(row, col)]);
            while let Some((r, c)) = queue.pop_front() {
                step();
                grid[r][c] = '0'; // Wrong: while it waited, others queued it again.
                let around = graphs::beside(&grid, (r, c)).into_iter();
                queue.extend(around.filter(|&(r, c)| grid[r][c] == '1'));
            }
        }
    }
    islands
}

/// The solution, with `around` for a cell's neighbours.
fn count_floods(mut grid: Vec<Vec<char>>, around: impl Fn(i32, i32) -> Vec<(i32, i32)>) -> i32 {
    let mut islands = 0;
    for (row, col) in grid::cells(grid.len(), grid[0].len()) {
        islands += i32::from(grid[row][col] == '1');
        let mut stack = vec![(row as i32, col as i32)];
        while let Some((r, c)) = stack.pop() {
            let cell = grid.get_mut(r as usize).and_then(|row| row.get_mut(c as usize));
            if let Some(cell @ '1') = cell {
                *cell = '0';
                stack.extend(around(r, c));
            }
        }
    }
    islands
}
