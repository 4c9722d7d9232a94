//! Squares of every small side, and large ones.

use super::VALUES;
use crate::kata::prelude::*;

pub fn small(rng: &mut Rng) -> Vec<Grid> {
    let mut matrices = grid::exhaustive(3, 3, &[-1, 0]);
    matrices.extend(grid::small_squares(rng, VALUES));
    matrices
}

pub fn large(rng: &mut Rng) -> Vec<Grid> {
    grid::large_squares(rng, 100, VALUES)
}
