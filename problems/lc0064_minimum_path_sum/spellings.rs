//! Other ways to write each mistake. Only the diagnosis uses them.

use super::mistakes::{edges_not_summed, with_walls};
use crate::kata::prelude::grid::{Grid, from_fn};

type Version = fn(Vec<Vec<i32>>) -> i32;

pub const RAW_EDGES: &[Version] = &[
    |g| edges_not_summed(with_first_row_summed(g)),
    // A fresh table, whose edge is never filled.
    |g| {
        edges_not_summed(from_fn(g.len(), g[0].len(), |r, c| {
            if (r == 0) == (c == 0) { g[r][c] } else { 0 }
        }))
    },
];

macro_rules! each_wall {
    ($($wall:literal),+) => {
        &[$(|g| with_walls(&g, $wall)),+]
    };
}

pub const LOW_WALLS: &[Version] =
    each_wall!(200, 201, 999, 1000, 1001, 9999, 10_000, 10_001, 20_000, 32_767);

fn with_first_row_summed(mut grid: Grid) -> Grid {
    for c in 1..grid[0].len() {
        grid[0][c] += grid[0][c - 1];
    }
    grid
}
