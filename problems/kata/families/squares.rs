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
            for left in 0..=cols - side {
                if band.iter().all(|row| !row[left..left + side].contains(&0)) {
                    sides.push(side as i32);
                }
            }
        }
    }
    sides
}

/// From the entries above, to the left and on the diagonal to the entry of a cell holding 1.
pub type Step = fn(i32, i32, i32) -> i32;

pub const RIGHT_STEP: Step = |above, left, diagonal| 1 + above.min(left).min(diagonal);

/// The table's entries for the cells that hold 1, past the first row and column. Those stay zero.
pub fn inner_entries(matrix: &Grid, step: Step) -> Vec<i32> {
    let mut table = grid::filled(matrix.len(), matrix[0].len(), 0);
    let mut entries = Vec::new();
    for r in 1..matrix.len() {
        for c in 1..matrix[0].len() {
            if matrix[r][c] == 1 {
                table[r][c] = step(table[r - 1][c], table[r][c - 1], table[r - 1][c - 1]);
                entries.push(table[r][c]);
            }
        }
    }
    entries
}

/// The table's entries, when a border of zeros takes the place of edge cases.
pub fn padded_entries(matrix: &Grid, step: Step) -> Vec<i32> {
    let padded = grid::from_fn(matrix.len() + 1, matrix[0].len() + 1, |r, c| {
        if r > 0 && c > 0 { matrix[r - 1][c - 1] } else { 0 }
    });
    inner_entries(&padded, step)
}
