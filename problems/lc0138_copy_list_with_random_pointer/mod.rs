//! # 138. Copy List with Random Pointer
//!
//! Once every node has a copy, a map from each node to its copy translates any pointer.

#[path = "../../tests/cases/lc0138_copy_list_with_random_pointer.rs"]
mod cases;
mod inputs;
mod mistakes;
mod solution;
mod trace;

use crate::kata::prelude::*;

problem! {
    fn copy_random_list(head: RandomList) -> RandomList,
    limits: [list(0..=1000, any())],
    requires: inputs::values_are_in_range,
    small_inputs: inputs::small,
    large_inputs: inputs::large,
    time: "O(n)",
    forbids: [Means::Library(&["deepcopy"]), Means::ChangingTheInput],
    oracle: |pairs: Pairs| pairs,
    trace: trace::draw;

    mistakes {
        random_points_to_the_original: node_may_point_to_itself => "shared nodes";
        keyed_by_value: equal_values_are_different_nodes => "[[1,null],[1,1]]";
        one_pass_misses_later_nodes: random_may_point_ahead => "[[1,null],[2,null]]";
        new_node_for_each_random: node_may_point_to_itself => "a node outside the list";
    }
}
