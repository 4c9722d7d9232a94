//! # 543. Diameter of Binary Tree
//!
//! The longest path that turns at a node has as many edges as its two subtrees have levels.

#[path = "../../tests/cases/lc0543_diameter_of_binary_tree.rs"]
mod cases;
mod inputs;
mod mistakes;
mod solution;
mod trace;

use crate::kata::prelude::*;

problem! {
    fn diameter_of_binary_tree(root: Tree) -> i32,
    limits: [tree(1..=10_000, int(-100..=100)).small(12)],
    small_inputs: inputs::sparse_trees,
    large_inputs: inputs::long_bent_paths,
    time: "O(n)",
    oracle: farthest_from_the_deepest,
    trace: trace::draw;

    mistakes {
        must_pass_the_root: path_may_avoid_the_root => 3;
        counts_nodes: one_node_has_no_edge => 1;
        heights_measured_again: longest_chain_is_one_path => TOO_SLOW;
    }
}

/// A deepest node is an end of some longest path, so walk to every node from it.
fn farthest_from_the_deepest(tree: Nodes) -> i32 {
    let parents = tree.parents();
    let deepest = tree.len() - 1;
    let mut walks = vec![(deepest, deepest, 0)];
    let mut farthest = 0;
    while let Some((from, at, edges)) = walks.pop() {
        farthest = farthest.max(edges);
        let onward = tree.children(at).chain(parents[at]).filter(|&next| next != from);
        walks.extend(onward.map(|next| (at, next, edges + 1)));
    }
    farthest
}
