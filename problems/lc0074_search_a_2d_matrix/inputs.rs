//! Matrices in reading order, with targets on and between their values.

use crate::kata::prelude::*;

pub fn is_in_order(matrix: Grid, _: i32) -> Result<(), String> {
    require(matrix.iter().all(|row| row.is_sorted()), "each row must be sorted")?;
    let are_apart = matrix.windows(2).all(|rows| rows[0].last() < rows[1].first());
    require(are_apart, "each row must start above the end of the row before")
}

pub fn sort_and_aim(rng: &mut Rng, matrix: Grid, _: i32) -> (Grid, i32) {
    let mut values = matrix.concat();
    values.sort();
    let cols = matrix[0].len();
    for at in 1..values.len() {
        // A value may repeat within a row, but not from one row to the next.
        values[at] = values[at].max(values[at - 1] + i32::from(at.is_multiple_of(cols)));
    }
    let excess = (values[values.len() - 1] - 10_000).max(0);
    let matrix = grid::from_fn(matrix.len(), cols, |r, c| values[r * cols + c] - excess);
    (matrix, rng.pick(&values) - excess + rng.pick(&[0, 0, 0, -1, 1]))
}

/// Every other integer from `first`, in reading order.
pub fn spaced(rows: usize, cols: usize, first: i32) -> Grid {
    grid::from_fn(rows, cols, |r, c| first + 2 * (r * cols + c) as i32)
}

/// Each value, each gap between values, and beyond both ends, in each shape.
pub fn every_target(_: &mut Rng) -> Vec<(Grid, i32)> {
    let mut inputs = Vec::new();
    for rows in 1..=5 {
        for cols in 1..=5 {
            let cells = (rows * cols) as i32;
            inputs.extend((-cells - 1..cells).map(|target| (spaced(rows, cols, -cells), target)));
        }
    }
    inputs
}
