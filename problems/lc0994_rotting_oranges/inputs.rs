//! Crates in which the rot has far to go.

use crate::kata::prelude::*;

/// Few sources and few gaps, so that the rot has far to go.
fn mostly_fresh(rng: &mut Rng, cols: usize) -> Grid {
    let rows = cols - rng.below(3);
    let mut oranges = grid::from_fn(rows, cols, |_, _| i32::from(rng.chance(82)));
    for _ in 0..=rng.below(3) {
        oranges[rng.below(rows)][rng.below(cols)] = 2;
    }
    oranges
}

pub fn small(rng: &mut Rng) -> Vec<Grid> {
    (0..400).map(|round| mostly_fresh(rng, 3 + round % 3)).collect()
}

pub fn large(rng: &mut Rng) -> Vec<Grid> {
    (0..20).map(|_| mostly_fresh(rng, 10)).collect()
}
