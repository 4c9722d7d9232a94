//! Trees whose depth rests on one node.

use crate::kata::prelude::*;

/// The answer rests on one node of 4,096 in a level, which a queue of fixed size may lose.
pub fn one_leaf_under_the_widest_level(rng: &mut Rng) -> Vec<Nodes> {
    let mut trees = Vec::new();
    for place in [0, 1365, 2730, 4095] {
        let mut tree = Nodes::complete(&rng.list(8192, -100..=100));
        tree.left.swap(4095, 4095 + place);
        trees.push(tree);
    }
    trees
}
