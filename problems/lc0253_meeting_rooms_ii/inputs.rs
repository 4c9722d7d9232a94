//! Meetings that often touch, overlap and nest.

use crate::kata::prelude::*;

pub fn small(rng: &mut Rng) -> Vec<Grid> {
    intervals::small(rng, 1)
}

pub fn large(rng: &mut Rng) -> Vec<Grid> {
    let long = intervals::crowded(rng, 10_000, 1_000_000, 1, 5000);
    vec![long, intervals::crowded(rng, 3000, 300, 1, 9)]
}
