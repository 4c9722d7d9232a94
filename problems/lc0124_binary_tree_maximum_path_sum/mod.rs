//! # 124. Binary Tree Maximum Path Sum
//!
//! A path may go down both sides of its highest node, but a parent can extend only one.

#[path = "../../tests/cases/lc0124_binary_tree_maximum_path_sum.rs"]
mod cases;
mod inputs;
mod mistakes;
mod solution;
mod trace;

use crate::kata::prelude::*;

problem! {
    fn max_path_sum(root: Tree) -> i32,
    limits: [tree(1..=30_000, int(-1000..=1000))],
    large_inputs: inputs::one_long_bent_path,
    time: "O(n)",
    oracle: walk_from_every_node,
    trace: trace::draw;

    mistakes {
        returns_both_arms: path_cannot_fork => 4;
        must_pass_the_root: path_may_avoid_the_root => 0;
        keeps_negative_arms: negative_child_is_left_out => 0;
        best_starts_at_zero: path_is_never_empty => 0;
        arms_measured_again: longest_chain_gives_the_largest_sum => TOO_SLOW;
    }
}

/// Forgets which way is up, and adds up the one path between every two nodes.
fn walk_from_every_node(tree: Nodes) -> i32 {
    let parents = tree.parents();
    let mut walks: Vec<_> = (0..tree.len()).map(|at| (at, at, tree.val[at])).collect();
    let mut best = i32::MIN;
    while let Some((from, at, sum)) = walks.pop() {
        best = best.max(sum);
        let onward = tree.children(at).chain(parents[at]).filter(|&next| next != from);
        walks.extend(onward.map(|next| (at, next, sum + tree.val[next])));
    }
    best
}
