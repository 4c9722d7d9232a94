//! # 226. Invert Binary Tree
//!
//! A tree's mirror image is its root over the mirror images of its subtrees, on opposite sides.

#[path = "../../tests/cases/lc0226_invert_binary_tree.rs"]
mod cases;
mod mistakes;
mod solution;
mod trace;

use crate::kata::prelude::*;

problem! {
    fn invert_tree(root: Tree) -> Tree,
    limits: [tree(0..=100, int(-100..=100))],
    time: "O(n)",
    oracle: read_each_level_backward,
    trace: trace::draw;

    mistakes {
        left_overwritten: left_child_moves_right => "[1]";
        swaps_between_the_calls: grandchild_changes_sides_too => "[1,null,2,3]";
        needs_both_children: left_child_moves_right => "[1,2]";
    }
}

/// Numbers the nodes again, each level from right to left.
fn read_each_level_backward(tree: Nodes) -> Nodes {
    let depths = tree.depths();
    let mut order: Vec<usize> = (0..tree.len()).collect();
    order.sort_by_key(|&at| (depths[at], std::cmp::Reverse(at)));
    let place = |node: Option<usize>| order.iter().position(|&at| Some(at) == node);
    Nodes {
        val: order.iter().map(|&at| tree.val[at]).collect(),
        left: order.iter().map(|&at| place(tree.right[at])).collect(),
        right: order.iter().map(|&at| place(tree.left[at])).collect(),
    }
}
