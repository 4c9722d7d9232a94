//! # 141. Linked List Cycle
//!
//! Inside a loop, a pointer that takes two steps gains one node a turn, so it cannot jump over one
//! that takes a single step.

#[path = "../../tests/cases/lc0141_linked_list_cycle.rs"]
mod cases;
mod mistakes;
mod solution;
mod trace;

use crate::kata::prelude::*;

problem! {
    fn has_cycle(head: Link) -> bool,
    limits: [looped(0..=10_000, int(-100_000..=100_000))],
    time: "O(n)",
    memory: "O(1)",
    oracle: tail_points_back,
    trace: trace::draw;

    mistakes {
        values_for_nodes: equal_values_are_not_a_cycle => true;
        compares_before_moving: two_nodes_in_a_line => true;
        second_hop_unguarded: one_node_that_ends => PANICS;
    }
}

/// Reads `pos`, which an attempt never sees.
fn tail_points_back((_, pos): (Vec<i32>, i32)) -> bool {
    pos >= 0
}
