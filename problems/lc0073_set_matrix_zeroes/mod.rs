//! # 73. Set Matrix Zeroes
//!
//! A row or column with a zero loses its first cell anyway, so that cell can hold its flag.

#[path = "../../tests/cases/lc0073_set_matrix_zeroes.rs"]
mod cases;
mod mistakes;
#[allow(clippy::ptr_arg, reason = "the signature is LeetCode's")]
mod solution;
mod trace;

use crate::kata::prelude::*;

problem! {
    fn set_zeroes(matrix: &mut Vec<Vec<i32>>),
    limits: [matrix(1..=200, int(i32::MIN..=i32::MAX).few(&[0, 1, -1]))],
    adjust: plant_zeros,
    small_inputs: likely_markers,
    large_inputs: zeros_far_out,
    oracle: look_along_both_lines,
    trace: trace::draw;

    mistakes {
        clears_while_scanning: zero_in_the_corner_spares_the_inside => "[[0,0],[0,0]]";
        minus_one_as_marker: minus_one_is_an_ordinary_value => "[[0]]";
        corner_flags_both: zero_in_first_row_spares_first_column => "[[0,0],[0,0]]";
        flags_cleared_first: zero_in_the_corner_spares_the_inside => "[[0,0],[0,0]]";
    }
}

/// A random `i32` is never 0, and many zeros clear everything, so a few are best.
fn plant_zeros(rng: &mut Rng, mut matrix: Grid) -> Grid {
    if matrix.iter().all(|row| !row.contains(&0)) {
        for _ in 0..=rng.below(matrix.len().min(matrix[0].len()).div_ceil(2)) {
            let (r, c) = (rng.below(matrix.len()), rng.below(matrix[0].len()));
            matrix[r][c] = 0;
        }
    }
    matrix
}

/// Values that attempts compute as a marker, in a cell that must survive.
fn likely_markers(_: &mut Rng) -> Vec<Grid> {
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
fn zeros_far_out(_: &mut Rng) -> Vec<Grid> {
    let one_zero = |rows, cols, at: Cell| grid::from_fn(rows, cols, |r, c| i32::from((r, c) != at));
    vec![one_zero(2, 200, (1, 199)), one_zero(200, 2, (199, 1))]
}

fn look_along_both_lines(matrix: Grid) -> Grid {
    grid::from_fn(matrix.len(), matrix[0].len(), |r, c| {
        let sees_a_zero = matrix[r].contains(&0) || matrix.iter().any(|row| row[c] == 0);
        if sees_a_zero { 0 } else { matrix[r][c] }
    })
}
