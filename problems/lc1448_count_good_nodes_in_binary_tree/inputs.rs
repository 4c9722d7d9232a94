//! Trees with good nodes at every depth. With random values, few deep nodes are good.

use crate::kata::prelude::*;

pub fn growing_with_depth(rng: &mut Rng) -> Vec<Nodes> {
    let mut trees = Vec::new();
    for round in 0..150 {
        let mut tree = Nodes::random(rng, &vec![0; 10 + round % 50]);
        let lowest = rng.pick(&[-10_000, -5, 9900]);
        for (at, depth) in tree.depths().into_iter().enumerate() {
            tree.val[at] = lowest + depth as i32 + rng.range(0..=4);
        }
        trees.push(tree);
    }
    trees
}
