//! # 19. Remove Nth Node From End of List
//!
//! A fast pointer that starts n nodes ahead ends just as the slow one reaches the link to cut.

#[path = "../../tests/cases/lc0019_remove_nth_node_from_end_of_list.rs"]
mod cases;
mod inputs;
mod mistakes;
mod solution;
mod trace;

use crate::kata::prelude::*;

problem! {
    fn remove_nth_from_end(head: List, n: i32) -> List,
    limits: [list(1..=30, int(0..=100)), amount(1..=30)],
    requires: |values: Vec<i32>, n: i32| within("n", n, 1..=values.len() as i32),
    adjust: inputs::pick_a_node,
    large_inputs: inputs::every_node_of_the_longest,
    time: "O(n)",
    forbids: [Means::SecondPass],
    oracle: remove_from_the_reverse,
    trace: trace::draw;

    mistakes {
        no_dummy: only_node_is_removed => PANICS;
        counted_walk_misses_the_head: head_is_removed_when_n_is_the_length => "[1]";
        returns_old_head: only_node_is_removed => "[1]";
        stops_on_the_target: only_node_is_removed => PANICS;
    }
}

fn remove_from_the_reverse(mut values: Vec<i32>, n: i32) -> Vec<i32> {
    values.reverse();
    values.remove(n as usize - 1);
    values.reverse();
    values
}
