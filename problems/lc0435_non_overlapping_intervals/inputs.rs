//! Intervals that often touch, overlap and nest.

use crate::kata::prelude::*;

pub fn short_and_crowded(rng: &mut Rng) -> Vec<Grid> {
    vec![intervals::crowded(rng, 5000, 50_000, 1, 60), intervals::crowded(rng, 300, 200, 1, 9)]
}

pub fn small(rng: &mut Rng) -> Vec<Grid> {
    intervals::small(rng, 1)
}
