//! Targets in every position, and targets with long paths that share only the root.

use crate::kata::prelude::*;

pub fn every_pair_in_a_complete_tree(rng: &mut Rng) -> Vec<(Nodes, i32, i32)> {
    let values = rng.distinct(15, -7..=7);
    let mut inputs = Vec::new();
    for &p in &values {
        for &q in values.iter().filter(|&&q| q != p) {
            inputs.push((Nodes::complete(&values), p, q));
        }
    }
    inputs
}

/// Looking for each ancestor of one in a list of the other's takes quadratic time.
pub fn far_apart(rng: &mut Rng) -> Vec<(Nodes, i32, i32)> {
    let mut values: Vec<i32> = (-50_000..50_000).collect();
    rng.shuffle(&mut values);
    vec![(Nodes::two_arms(rng, &values), values[99_998], values[99_999])]
}
