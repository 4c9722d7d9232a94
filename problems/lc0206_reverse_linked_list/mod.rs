//! # 206. Reverse Linked List
//!
//! Each node moves from the front of the unread list to the front of the reversed one.

#[path = "../../tests/cases/lc0206_reverse_linked_list.rs"]
mod cases;
mod mistakes;
mod solution;
mod trace;

use crate::kata::prelude::*;

problem! {
    fn reverse_list(head: List) -> List,
    limits: [list(0..=5000, int(-5000..=5000))],
    time: "O(n)",
    oracle: read_backward,
    trace: trace::draw;

    mistakes {
        next_not_saved: two_nodes_swap => "[1]";
        head_keeps_its_link: two_nodes_swap => "a cycle";
        empty_list_unguarded: empty_list_stays_empty => PANICS;
    }
}

fn read_backward(values: Vec<i32>) -> Vec<i32> {
    values.into_iter().rev().collect()
}
