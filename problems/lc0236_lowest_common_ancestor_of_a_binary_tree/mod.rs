//! # 236. Lowest Common Ancestor of a Binary Tree
//!
//! Each subtree reports the target that it holds, and the two reports meet at the answer.

#[path = "../../tests/cases/lc0236_lowest_common_ancestor_of_a_binary_tree.rs"]
mod cases;
mod inputs;
mod mistakes;
mod solution;
mod trace;

use crate::kata::prelude::*;

problem! {
    fn lowest_common_ancestor(root: Tree, p: Tree as NODE, q: Tree as NODE) -> Tree as NODE,
    limits: [
        tree(2..=100_000, int(-BILLION..=BILLION)).distinct().small(12),
        int(-BILLION..=BILLION),
        int(-BILLION..=BILLION),
    ],
    requires: trees::two_nodes_of_the_tree,
    adjust: trees::pick_two_nodes,
    small_inputs: inputs::every_pair_in_a_complete_tree,
    large_inputs: inputs::far_apart,
    time: "O(n)",
    oracle: trees::climb_from_both,
    trace: trace::draw;

    mistakes {
        assumes_a_search_tree: values_are_in_no_order => "null";
        stops_at_the_first_find: siblings_meet_at_their_parent => "2";
        find_not_passed_up: answer_may_be_below_the_root => "null";
        searches_each_subtree_again: last_two_of_the_longest_chain => TOO_SLOW;
    }
}
