//! # 199. Binary Tree Right Side View
//!
//! The node seen on each level is its last, whichever subtree it belongs to.

#[path = "../../tests/cases/lc0199_binary_tree_right_side_view.rs"]
mod cases;
mod inputs;
mod mistakes;
mod solution;
mod trace;

use crate::kata::prelude::*;

problem! {
    fn right_side_view(root: Tree) -> Vec<i32>,
    limits: [tree(0..=100, int(-100..=100)).small(12)],
    large_inputs: inputs::deep_and_wide,
    time: "O(n)",
    oracle: overwrite_in_inorder,
    trace: trace::draw;

    mistakes {
        follows_one_path: left_subtree_shows_below_the_right => "[1,3]";
        enqueues_right_first: right_child_hides_the_left => "[1,2]";
        empty_root_enqueued: empty_tree_shows_nothing => PANICS;
    }
}

/// Inorder meets the nodes of one depth from left to right, so the last to write stays.
fn overwrite_in_inorder(tree: Nodes) -> Vec<i32> {
    let depths = tree.depths();
    let mut view = vec![0; depths.last().map_or(0, |deepest| deepest + 1)];
    for at in tree.inorder() {
        view[depths[at]] = tree.val[at];
    }
    view
}
