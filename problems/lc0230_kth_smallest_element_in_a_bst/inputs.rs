//! Search trees with a `k` that is one of their ranks.

use crate::kata::prelude::*;

pub fn pick_a_rank(rng: &mut Rng, tree: Nodes, _: i32) -> (Nodes, i32) {
    let k = rng.range(1..=tree.len() as i32);
    (tree, k)
}
