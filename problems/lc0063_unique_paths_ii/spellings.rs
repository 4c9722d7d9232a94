//! Other ways to write each mistake. Only the diagnosis uses them.

use super::full_table::Solution;
use super::mistakes;
use crate::kata::prelude::*;

type Version = fn(Vec<Vec<i32>>) -> i32;

pub const EDGE: &[Version] = &[
    |g| unless_start_blocked(g, mistakes::edge_jumps_obstacle),
    |g| unless_an_end_blocked(g, mistakes::edge_jumps_obstacle),
    |g| jumping(g, |r, _| r == 0),
    |g| jumping(g, |_, c| c == 0),
    |g| unless_start_blocked(g, |g| jumping(g, |r, _| r == 0)),
    |g| unless_start_blocked(g, |g| jumping(g, |_, c| c == 0)),
    with_clear_edges,
    |g| unless_start_blocked(g, with_clear_edges),
    |g| unless_an_end_blocked(g, with_clear_edges),
];

pub const ENDS: &[Version] = &[
    // A recursion that returns 1 at the goal before it looks for an obstacle.
    |g| unless_start_blocked(g, |g| mistakes::end_assumed_free(grid::half_turn(g))),
    // Checks the goal, which in a single cell is the start too.
    |g| if g.concat().ends_with(&[1]) { 0 } else { mistakes::end_assumed_free(g) },
];

pub const STALE: &[Version] = &[
    |g| stale(&g, 1),
    |g| stale(&g, 0),
    |g| unless_start_blocked(g, |g| stale(&g, 1)),
    |g| unless_an_end_blocked(g, mistakes::stale_count),
];

fn unless_start_blocked(obstacles: Grid, count: Version) -> i32 {
    if obstacles[0][0] == 1 { 0 } else { count(obstacles) }
}

fn unless_an_end_blocked(obstacles: Grid, count: Version) -> i32 {
    if obstacles.concat().ends_with(&[1]) { 0 } else { unless_start_blocked(obstacles, count) }
}

/// Sets the whole first row and column to 1, obstacles or not.
fn with_clear_edges(obstacles: Grid) -> i32 {
    let inner = |r: usize, c: usize| if r == 0 || c == 0 { 0 } else { obstacles[r][c] };
    Solution::unique_paths_with_obstacles(grid::from_fn(obstacles.len(), obstacles[0].len(), inner))
}

/// Jumps obstacles on one edge only.
fn jumping(obstacles: Grid, is_on_edge: fn(usize, usize) -> bool) -> i32 {
    let mut ways = vec![0_i32; obstacles[0].len() + 1];
    for (r, row) in obstacles.iter().enumerate() {
        for c in 0..row.len() {
            let arriving = if is_on_edge(r, c) { 1 } else { ways[c + 1].saturating_add(ways[c]) };
            ways[c + 1] = arriving * (1 - row[c]);
        }
    }
    ways[ways.len() - 1]
}

/// Skips obstacles without zeroing them. `blocked_first` is what one leaves in the first column.
fn stale(obstacles: &Grid, blocked_first: i32) -> i32 {
    let mut ways = vec![0_i32; obstacles[0].len()];
    ways[0] = 1;
    for row in obstacles {
        ways[0] *= if row[0] == 1 { blocked_first } else { 1 };
        for c in (1..row.len()).filter(|&c| row[c] == 0) {
            ways[c] = ways[c].saturating_add(ways[c - 1]);
        }
    }
    ways[ways.len() - 1]
}
