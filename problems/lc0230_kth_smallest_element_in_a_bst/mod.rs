//! # 230. Kth Smallest Element in a BST
//!
//! An inorder walk of a search tree meets the values in rising order, so stop at the kth.

#[path = "../../tests/cases/lc0230_kth_smallest_element_in_a_bst.rs"]
mod cases;
mod inputs;
mod mistakes;
mod solution;
mod trace;

use crate::kata::prelude::*;

problem! {
    fn kth_smallest(root: Tree, k: i32) -> i32,
    limits: [tree(1..=10_000, int(0..=10_000)).sorted(), amount(1..=10_000)],
    requires: |tree: Nodes, k: i32| within("k", k, 1..=tree.len() as i32),
    adjust: inputs::pick_a_rank,
    time: "O(n)",
    oracle: sort_the_values,
    trace: trace::draw;

    mistakes {
        count_passed_by_value: left_subtree_counts_towards_k => "null";
        counts_on_the_way_down: smallest_is_not_the_root => 2;
        answer_overwritten: smallest_is_not_the_root => 2;
        zero_means_not_found: zero_may_be_the_answer => "null";
    }
}

fn sort_the_values(mut tree: Nodes, k: i32) -> i32 {
    tree.val.sort_unstable();
    tree.val[k as usize - 1]
}
