//! Search trees with two of their own nodes.

use crate::kata::prelude::*;

pub fn two_nodes_of_the_tree(tree: Nodes, p: i32, q: i32) -> Result<(), String> {
    require(p != q, "p and q must differ")?;
    require(tree.val.contains(&p) && tree.val.contains(&q), "p and q must be in the tree")
}

/// Half of the pairs are among the deepest nodes, since a random pair mostly parts at the root.
pub fn pick_two_nodes(rng: &mut Rng, tree: Nodes, _: i32, _: i32) -> (Nodes, i32, i32) {
    let skipped = if rng.chance(50) { tree.len().saturating_sub(3) } else { 0 };
    let mut values = tree.val[skipped..].to_vec();
    rng.shuffle(&mut values);
    (tree, values[0], values[values.len() - 1])
}

pub fn largest_complete_tree(_: &mut Rng) -> Vec<(Nodes, i32, i32)> {
    let values: Vec<i32> = (-50_000..50_000).collect();
    vec![(Nodes::complete(&values).sorted(), -50_000, -49_998)]
}
