//! Other ways to write a mistake. Only the diagnosis uses them.

use crate::kata::prelude::*;

type Version = fn(Grid) -> i32;

pub const STALE: &[Version] = &[|grid| stale(&grid, 1), |grid| stale(&grid, 0)];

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
