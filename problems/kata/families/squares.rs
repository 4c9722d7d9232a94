//! What the problems about squares of ones share: inputs, a brute force, and wrong tables.

use super::grid::{self, Grid};
use crate::kata::rng::Rng;

pub fn small_inputs(rng: &mut Rng) -> Vec<Grid> {
    let mut grids = grid::small_inputs(rng, 0..=1, &[0, 1]);
    for hole in 0..25 {
        grids.push(grid::from_fn(5, 5, |r, c| i32::from(r * 5 + c != hole)));
    }
    grids
}

pub fn large_inputs(rng: &mut Rng) -> Vec<Grid> {
    // Large squares that fail late defeat a brute force with an early exit, from either corner.
    let mut grids = vec![without_last_quarter(), grid::half_turn(without_last_quarter())];
    grids.push(grid::from_fn(299, 300, |_, _| i32::from(rng.below(2000) > 0)));
    grids.extend(grid::large_inputs(rng, 300, 0..=1));
    grids
}

/// The full size, all ones but for the bottom-right quarter.
pub fn without_last_quarter() -> Grid {
    grid::from_fn(300, 300, |r, c| i32::from(r < 150 || c < 150))
}

/// The side of every square of ones, found by looking at each cell of each candidate.
pub fn every_solid_side(matrix: &Grid) -> Vec<i32> {
    let rows = matrix.len();
    let cols = matrix[0].len();
    let mut sides = Vec::new();
    for side in 1..=rows.min(cols) {
        for band in matrix.windows(side) {
            let is_solid =
                |&left: &usize| band.iter().all(|row| !row[left..left + side].contains(&0));
            sides.extend((0..=cols - side).filter(is_solid).map(|_| side as i32));
        }
    }
    sides
}

/// From the entries above, to the left and on the diagonal to the entry of a cell holding 1.
pub type Step = fn(i32, i32, i32) -> i32;
/// Picks cells by row and column.
pub type Region = fn(usize, usize) -> bool;

pub const RIGHT_STEP: Step = |above, left, diagonal| 1 + above.min(left).min(diagonal);
pub const MAX_STEP: Step = |above, left, diagonal| 1 + above.max(left).max(diagonal);

pub const ALL: Region = |_, _| true;
pub const INNER: Region = |r, c| r > 0 && c > 0;
pub const INNER_AND_CORNER: Region = |r, c| (r > 0) == (c > 0);
pub const BELOW_FIRST_ROW: Region = |r, _| r > 0;
pub const PAST_FIRST_COLUMN: Region = |_, c| c > 0;

/// The table's entries in `counted`, when the edge is copied from the matrix only in `seeded`.
pub fn entries(matrix: &Grid, step: Step, seeded: Region, counted: Region) -> Vec<i32> {
    let mut table = grid::filled(matrix.len(), matrix[0].len(), 0);
    let mut entries = Vec::new();
    for (r, row) in matrix.iter().enumerate() {
        for c in (0..row.len()).filter(|&c| row[c] == 1) {
            table[r][c] = match INNER(r, c) {
                true => step(table[r - 1][c], table[r][c - 1], table[r - 1][c - 1]),
                false => i32::from(seeded(r, c)),
            };
            entries.extend(counted(r, c).then_some(table[r][c]));
        }
    }
    entries
}

/// The table's entries, when a border of zeros takes the place of edge cases.
pub fn padded_entries(matrix: &Grid, step: Step) -> Vec<i32> {
    let padded = |r: usize, c: usize| if INNER(r, c) { matrix[r - 1][c - 1] } else { 0 };
    entries(&grid::from_fn(matrix.len() + 1, matrix[0].len() + 1, padded), step, ALL, ALL)
}
