//! Grids of every small shape, and thin and large ones.

use super::PRICES;
use crate::kata::prelude::*;

pub fn small(rng: &mut Rng) -> Vec<Grid> {
    grid::small_inputs(rng, PRICES, &[0, 1, 3])
}

pub fn large(rng: &mut Rng) -> Vec<Grid> {
    grid::large_inputs(rng, 200, PRICES)
}
