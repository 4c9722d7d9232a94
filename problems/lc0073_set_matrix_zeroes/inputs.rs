//! Matrices with a few zeros, and with values that attempts use as markers.

use crate::kata::prelude::*;

/// A random `i32` is never 0, and many zeros clear everything, so a few are best.
pub fn plant_zeros(rng: &mut Rng, mut matrix: Grid) -> Grid {
    if matrix.iter().all(|row| !row.contains(&0)) {
        for _ in 0..=rng.below(matrix.len().min(matrix[0].len()).div_ceil(2)) {
            let r = rng.below(matrix.len());
            let c = rng.below(matrix[0].len());
            matrix[r][c] = 0;
        }
    }
    matrix
}

/// Values that attempts compute as a marker, in a cell that must survive.
pub fn likely_markers(_: &mut Rng) -> Vec<Grid> {
    let mut markers = vec![i32::MAX / 2, i32::MAX / 10];
    for power in (1..=9).map(|k| 10_i32.pow(k)).chain((1..=30).map(|k| 1 << k)) {
        markers.extend([-1, 0, 1, 5, 7, 9].map(|offset| power + offset));
    }
    // A step in from either limit. The lowest is one further out than the highest.
    for step in (1..=20).chain([100, 1000, 10_000]) {
        markers.extend([i32::MAX - step, i32::MAX - step + 1]);
    }
    markers.sort_unstable();
    markers.dedup();
    let holding = |marker| vec![vec![marker, 1], vec![1, 0]];
    markers.into_iter().flat_map(|marker| [holding(marker), holding(-marker)]).collect()
}

/// Past the width of any bit mask, in each direction.
pub fn zeros_far_out(_: &mut Rng) -> Vec<Grid> {
    let one_zero = |rows, cols, at: Cell| grid::from_fn(rows, cols, |r, c| i32::from((r, c) != at));
    vec![one_zero(2, 200, (1, 199)), one_zero(200, 2, (199, 1))]
}
