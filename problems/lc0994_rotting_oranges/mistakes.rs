//! Wrong versions of LC 994. The note gives the reason for each.

use std::collections::VecDeque;

use crate::kata::prelude::*;

/// Runs a whole search from each rotten orange in turn, as when counting islands.
pub fn one_source_at_a_time(mut grid: Vec<Vec<i32>>) -> i32 {
    let mut sources = grid::cells(grid.len(), grid[0].len());
    sources.retain(|&(r, c)| grid[r][c] == 2);
    let mut minutes = 0;
    for source in sources {
        let mut queue = VecDeque::from([(source, 0)]); // Wrong: the other sources do not wait.
        while let Some((cell, minute)) = queue.pop_front() {
            minutes = minutes.max(minute);
            for (r, c) in graphs::beside(&grid, cell) {
                if grid[r][c] == 1 {
                    grid[r][c] = 2;
                    queue.push_back(((r, c), minute + 1));
                }
            }
        }
    }
    if grid.concat().contains(&1) { -1 } else { minutes }
}

/// Counts a minute for every level, even one that rots nothing.
pub fn last_level_counted(mut grid: Vec<Vec<i32>>) -> i32 {
    let (rows, cols) = (grid.len(), grid[0].len());
    let cells = (0..rows).flat_map(|r| (0..cols).map(move |c| (r, c)));
    let mut just_rotted: Vec<_> = cells.filter(|&(r, c)| grid[r][c] == 2).collect();
    let mut fresh = grid.iter().flatten().filter(|&&cell| cell == 1).count();
    let mut minutes = 0;
    // Wrong: goes on after the last fresh orange has gone.
    while !just_rotted.is_empty() {
        let mut next = Vec::new();
        for (r, c) in just_rotted {
            let (up, left) = (r.wrapping_sub(1), c.wrapping_sub(1));
            for (r, c) in [(r + 1, c), (r, c + 1), (up, c), (r, left)] {
                if r < rows && c < cols && grid[r][c] == 1 {
                    grid[r][c] = 2;
                    fresh -= 1;
                    next.push((r, c));
                }
            }
        }
        just_rotted = next;
        minutes += 1;
    }
    if fresh == 0 { minutes } else { -1 }
}

/// Sweeps the grid once a minute, and writes into the grid that it is reading.
pub fn sweep_in_place(mut grid: Vec<Vec<i32>>) -> i32 {
    let mut minutes = 0;
    loop {
        let before = grid.clone();
        for cell in grid::cells(grid.len(), grid[0].len()) {
            // Wrong: it may have rotted in this very sweep.
            if grid[cell.0][cell.1] == 2 {
                for (r, c) in graphs::beside(&grid, cell) {
                    if grid[r][c] == 1 {
                        grid[r][c] = 2;
                    }
                }
            }
        }
        if grid == before {
            return if grid.concat().contains(&1) { -1 } else { minutes };
        }
        minutes += 1;
    }
}

/// Takes the end of the search for the end of the fresh oranges.
pub fn survivors_ignored(mut grid: Vec<Vec<i32>>) -> i32 {
    let (rows, cols) = (grid.len(), grid[0].len());
    let cells = (0..rows).flat_map(|r| (0..cols).map(move |c| (r, c)));
    let mut just_rotted: Vec<_> = cells.filter(|&(r, c)| grid[r][c] == 2).collect();
    let mut fresh = grid.iter().flatten().filter(|&&cell| cell == 1).count();
    let mut minutes = 0;
    while fresh > 0 && !just_rotted.is_empty() {
        let mut next = Vec::new();
        for (r, c) in just_rotted {
            let (up, left) = (r.wrapping_sub(1), c.wrapping_sub(1));
            for (r, c) in [(r + 1, c), (r, c + 1), (up, c), (r, left)] {
                if r < rows && c < cols && grid[r][c] == 1 {
                    grid[r][c] = 2;
                    fresh -= 1;
                    next.push((r, c));
                }
            }
        }
        just_rotted = next;
        minutes += i32::from(!just_rotted.is_empty());
    }
    minutes // Wrong: some oranges may be out of reach.
}
