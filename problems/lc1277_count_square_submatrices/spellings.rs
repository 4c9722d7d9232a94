//! Other ways to write each mistake. Only the diagnosis uses them.

use crate::kata::prelude::grid::Grid;
use crate::kata::prelude::squares::*;

type Version = fn(Vec<Vec<i32>>) -> i32;

/// Counts the single cells, and then only the largest square at each corner.
pub const ONE_PER_CORNER: &[Version] =
    &[|m| padded_entries(&m, RIGHT_STEP).iter().map(|&side| side.min(2)).sum()];

pub const MAX: &[Version] = &[|m| entries(&m, MAX_STEP, ALL, ALL).iter().sum()];

pub const EDGES: &[Version] = &[
    |m| with_edges(&m, ALL, BELOW_FIRST_ROW),
    |m| with_edges(&m, ALL, PAST_FIRST_COLUMN),
    |m| with_edges(&m, ALL, INNER_AND_CORNER),
    |m| with_edges(&m, INNER, ALL),
    |m| with_edges(&m, BELOW_FIRST_ROW, ALL),
    |m| with_edges(&m, PAST_FIRST_COLUMN, ALL),
    // The first cell is counted with neither edge, or with both.
    |m| with_edges(&m, ALL, ALL) - m[0][0],
    |m| with_edges(&m, ALL, ALL) + m[0][0],
];

fn with_edges(matrix: &Grid, seeded: Region, counted: Region) -> i32 {
    entries(matrix, RIGHT_STEP, seeded, counted).iter().sum()
}
