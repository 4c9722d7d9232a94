//! Intervals that often touch, overlap and nest.

use crate::kata::prelude::*;

pub fn many_blocks(rng: &mut Rng) -> Vec<Grid> {
    let points = intervals::shuffled(rng, intervals::evenly(10_000, 1, 1, 0));
    vec![
        points,
        intervals::crowded(rng, 10_000, 10_000, 0, 3),
        intervals::crowded(rng, 200, 1000, 0, 12),
    ]
}

pub fn small(rng: &mut Rng) -> Vec<Grid> {
    intervals::small(rng, 0)
}
