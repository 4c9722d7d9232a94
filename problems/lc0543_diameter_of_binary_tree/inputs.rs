//! Trees whose longest path turns far below the root.

use crate::kata::prelude::*;

/// Each node takes a random free place, so branches grow at every depth.
pub fn sparse_trees(rng: &mut Rng) -> Vec<Nodes> {
    (0..300).map(|round| grown(rng, 8 + round % 40)).collect()
}

fn grown(rng: &mut Rng, len: usize) -> Nodes {
    let mut tree =
        Nodes { val: rng.list(len, -2..=2), left: vec![None; len], right: vec![None; len] };
    let mut placed = 1;
    while placed < len {
        let parent = placed - 1 - rng.below(placed.min(4));
        let side = if rng.chance(50) { &mut tree.left } else { &mut tree.right };
        if side[parent].is_none() {
            side[parent] = Some(placed);
            placed += 1;
        }
    }
    tree.subtree(0)
}

/// One path through every node, and one that turns 2,000 levels down.
pub fn long_bent_paths(rng: &mut Rng) -> Vec<Nodes> {
    let values = rng.list(10_000, -100..=100);
    let mut forked = Nodes::chain(&values, Side::Left);
    forked.left[5999] = None;
    forked.right[2000] = Some(6000);
    vec![Nodes::two_arms(rng, &values), forked.subtree(0)]
}
