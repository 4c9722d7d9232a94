//! # 105. Construct Binary Tree from Preorder and Inorder Traversal
//!
//! Preorder names each root, and the root's place in inorder divides the rest between its sides.

#[path = "../../tests/cases/lc0105_construct_binary_tree_from_preorder_and_inorder_traversal.rs"]
mod cases;
mod inputs;
mod mistakes;
mod solution;
mod trace;

use crate::kata::prelude::*;

problem! {
    fn build_tree(preorder: Vec<i32>, inorder: Vec<i32>) -> Tree,
    limits: [
        list(1..=3000, int(-3000..=3000)).distinct(),
        list(1..=3000, int(-3000..=3000)).distinct(),
    ],
    requires: inputs::from_one_tree,
    adjust: inputs::choose_a_shape,
    small_inputs: inputs::every_small_shape,
    large_inputs: inputs::zigzag_and_complete,
    time: "O(n)",
    oracle: insert_by_inorder_place,
    trace: trace::draw;

    mistakes {
        index_taken_for_size: right_subtree_does_not_start_at_zero => PANICS;
        right_built_first: root_has_both_children => PANICS;
        one_value_taken_for_none: leetcode_example_2 => "[]";
    }
}

/// Keyed by place in `inorder` the tree is a search tree, and preorder inserts parents first.
fn insert_by_inorder_place(preorder: Vec<i32>, inorder: Vec<i32>) -> Nodes {
    let place = |value: &i32| inorder.iter().position(|other| other == value);
    let keys: Vec<_> = preorder.iter().map(place).collect();
    let len = preorder.len();
    let mut tree = Nodes { val: preorder, left: vec![None; len], right: vec![None; len] };
    for new in 1..len {
        let mut at = 0;
        while at != new {
            let side = if keys[new] < keys[at] { &mut tree.left } else { &mut tree.right };
            at = *side[at].get_or_insert(new);
        }
    }
    tree.subtree(0)
}
