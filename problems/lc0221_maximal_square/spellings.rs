//! Other ways to write each mistake. Only the diagnosis uses them.

use super::{digits, mistakes};
use crate::kata::prelude::grid::{Grid, filled};
use crate::kata::prelude::squares::*;

type Version = fn(Vec<Vec<char>>) -> i32;

pub const MAX: &[Version] = &[|m| area(entries(&digits(&m), MAX_STEP, ALL, ALL))];

pub const AREA: &[Version] = &[
    |m| {
        largest(padded_entries(&digits(&m), |a, l, d| {
            a.min(l).min(d).wrapping_add(1).wrapping_pow(2)
        }))
    },
    // Adds the new row and column to an area, with the area standing in for the side.
    |m| {
        largest(padded_entries(&digits(&m), |a, l, d| {
            a.min(l).min(d).saturating_mul(3).saturating_add(1)
        }))
    },
];

/// Calling the entries areas, and adding 1 to them, is the same function as forgetting to square.
pub const UNSQUARED: &[Version] = &[mistakes::side_for_area];

pub const EDGES: &[Version] = &[
    |m| with_edges(&m, ALL, INNER_AND_CORNER),
    |m| with_edges(&m, ALL, BELOW_FIRST_ROW),
    |m| with_edges(&m, ALL, PAST_FIRST_COLUMN),
    |m| with_edges(&m, INNER, ALL),
    |m| with_edges(&m, INNER_AND_CORNER, ALL),
    |m| with_edges(&m, BELOW_FIRST_ROW, ALL),
    |m| with_edges(&m, PAST_FIRST_COLUMN, ALL),
    |m| with_edges(&m, |r, c| r + c > 0, ALL),
    |m| wrapping_index(&m, filled(m.len(), m[0].len(), 0)),
    |m| wrapping_index(&m, digits(&m)),
    // Any 1 counts as a square, but the table's edge stays zero.
    |m| with_edges(&m, INNER, ALL).max(largest(digits(&m).concat())),
];

/// No edge case at all: in Python, index -1 reads the far side of the table.
fn wrapping_index(matrix: &[Vec<char>], mut side: Grid) -> i32 {
    let (rows, cols) = (matrix.len(), matrix[0].len());
    for r in 0..rows {
        for c in (0..cols).filter(|&c| matrix[r][c] == '1') {
            let (up, back) = ((r + rows - 1) % rows, (c + cols - 1) % cols);
            side[r][c] = RIGHT_STEP(side[up][c], side[r][back], side[up][back]);
        }
    }
    area(side.concat())
}

fn with_edges(matrix: &[Vec<char>], seeded: Region, counted: Region) -> i32 {
    area(entries(&digits(matrix), RIGHT_STEP, seeded, counted))
}

fn largest(entries: Vec<i32>) -> i32 {
    entries.into_iter().fold(0, i32::max)
}

fn area(sides: Vec<i32>) -> i32 {
    largest(sides).pow(2)
}
