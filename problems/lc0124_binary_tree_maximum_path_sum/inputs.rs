//! A tree whose best path takes in every node.

use crate::kata::prelude::*;

/// A sum near the largest, of uneven values, so that rounding shows.
pub fn one_long_bent_path(rng: &mut Rng) -> Vec<Nodes> {
    let values = rng.list(30_000, 900..=1000);
    vec![Nodes::two_arms(rng, &values)]
}
