//! Wrong versions of LC 695. The note gives the reason for each.

use crate::kata::prelude::*;

/// Counts in one variable that all the searches share.
pub fn area_never_reset(mut grid: Grid) -> i32 {
    let mut best = 0;
    let mut total = 0; // Wrong: it still holds the earlier islands.
    for cell in grid::cells(grid.len(), grid[0].len()) {
        total += area(&mut grid, cell, |a, b| a + b);
        best = best.max(total);
    }
    best
}

/// Combines the four calls as the depth of a tree does.
pub fn longest_branch_only(mut grid: Grid) -> i32 {
    let mut best = 0;
    for cell in grid::cells(grid.len(), grid[0].len()) {
        best = best.max(area(&mut grid, cell, i32::max)); // Wrong: the other branches are lost.
    }
    best
}

/// Uses a stack, and marks and counts a cell when it is popped.
pub fn pushed_twice_counted_twice(mut grid: Grid) -> i32 {
    let mut best = 0;
    for (row, col) in grid::cells(grid.len(), grid[0].len()) {
        if grid[row][col] == 0 {
            continue;
        }
        let mut area = 0;
        let mut stack = vec![(row, col)];
        while let Some((r, c)) = stack.pop() {
            grid[r][c] = 0;
            area += 1; // Wrong: another neighbor may have pushed this cell too.
            let around = graphs::beside(&grid, (r, c)).into_iter();
            stack.extend(around.filter(|&(r, c)| grid[r][c] == 1));
        }
        best = best.max(area);
    }
    best
}

/// The solution's DFS, with `combine` for the results of the neighbors.
fn area(grid: &mut Grid, (r, c): Cell, combine: fn(i32, i32) -> i32) -> i32 {
    if grid[r][c] == 0 {
        return 0;
    }
    grid[r][c] = 0;
    let around = graphs::beside(grid, (r, c)).into_iter();
    1 + around.map(|cell| area(grid, cell, combine)).fold(0, combine)
}
