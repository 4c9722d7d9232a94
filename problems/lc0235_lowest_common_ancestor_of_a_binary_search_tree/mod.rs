//! # 235. Lowest Common Ancestor of a Binary Search Tree
//!
//! The searches for two values share a path, and the answer is the last node on it.

#[path = "../../tests/cases/lc0235_lowest_common_ancestor_of_a_binary_search_tree.rs"]
mod cases;
mod inputs;
mod mistakes;
mod solution;
mod trace;

use crate::kata::prelude::*;

problem! {
    fn lowest_common_ancestor(root: Tree, p: Tree as NODE, q: Tree as NODE) -> Tree as NODE,
    limits: [
        tree(2..=100_000, int(-BILLION..=BILLION)).sorted(),
        int(-BILLION..=BILLION),
        int(-BILLION..=BILLION),
    ],
    requires: trees::two_nodes_of_the_tree,
    adjust: trees::pick_two_nodes,
    large_inputs: inputs::largest_complete_tree,
    time: "O(h)",
    oracle: trees::climb_from_both,
    trace: trace::draw;

    mistakes {
        assumes_p_is_smaller: p_may_be_the_larger => "null";
        walks_past_a_target: leetcode_example_3 => "null";
        second_if_for_elif: search_turns_right_twice => "2";
        product_overflows: differences_overflow_when_multiplied => "-1000000000";
    }
}
