//! Full-size trees in which no two nodes can be taken for each other.

use crate::kata::prelude::*;

/// In two long chains, a node's position within its level outgrows 32 bits.
pub fn deep_and_wide(rng: &mut Rng) -> Vec<Nodes> {
    let mut trees = Vec::new();
    for _ in 0..8 {
        let values = rng.distinct(100, -100..=100);
        trees.push(Nodes::two_arms(rng, &values));
        trees.push(Nodes::random(rng, &values));
    }
    trees
}
