//! # 1448. Count Good Nodes in Binary Tree
//!
//! Of all a node's ancestors only the largest matters, so one number goes down with the search.

#[path = "../../tests/cases/lc1448_count_good_nodes_in_binary_tree.rs"]
mod cases;
mod inputs;
mod mistakes;
mod solution;
mod trace;

use crate::kata::prelude::*;

problem! {
    fn good_nodes(root: Tree) -> i32,
    limits: [tree(1..=100_000, int(-10_000..=10_000))],
    small_inputs: inputs::growing_with_depth,
    time: "O(n)",
    oracle: climb_from_every_node,
    trace: trace::draw;

    mistakes {
        compares_with_the_parent: grandparent_may_spoil_a_node => 2;
        equal_is_not_good: equal_ancestor_does_not_spoil => 1;
        maximum_starts_at_zero: negative_root_is_good => 0;
        one_maximum_for_all_paths: sibling_does_not_spoil => 2;
    }
}

fn climb_from_every_node(tree: Nodes) -> i32 {
    let parents = tree.parents();
    let mut good = 0;
    for at in 0..tree.len() {
        let mut ancestors = std::iter::successors(parents[at], |&above| parents[above]);
        good += i32::from(ancestors.all(|above| tree.val[above] <= tree.val[at]));
    }
    good
}
