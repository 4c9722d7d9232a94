//! # 102. Binary Tree Level Order Traversal
//!
//! Between rounds the queue holds exactly one level, so its length says where that level ends.

#[path = "../../tests/cases/lc0102_binary_tree_level_order_traversal.rs"]
mod cases;
mod inputs;
mod mistakes;
mod solution;
mod trace;

use crate::kata::prelude::*;

problem! {
    fn level_order(root: Tree) -> Vec<Vec<i32>>,
    limits: [tree(0..=2000, int(-1000..=1000))],
    large_inputs: inputs::deep_on_both_sides,
    time: "O(n)",
    oracle: file_by_depth,
    trace: trace::draw;

    mistakes {
        length_read_while_it_changes: siblings_go_left_to_right => "[[1,2],[3]]";
        pops_the_newest: siblings_go_left_to_right => "[[1],[3,2]]";
        nulls_make_a_level: leetcode_example_2 => "[[1],[]]";
        empty_root_enqueued: empty_tree_has_no_level => PANICS;
    }
}

/// Inorder also meets the nodes of any one depth from left to right.
fn file_by_depth(tree: Nodes) -> Grid {
    let depths = tree.depths();
    let mut levels = vec![Vec::new(); depths.iter().max().map_or(0, |deepest| deepest + 1)];
    for at in tree.inorder() {
        levels[depths[at]].push(tree.val[at]);
    }
    levels
}
