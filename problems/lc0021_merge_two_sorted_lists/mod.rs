//! # 21. Merge Two Sorted Lists
//!
//! The smallest node that is left is always one of the two heads.

#[path = "../../tests/cases/lc0021_merge_two_sorted_lists.rs"]
mod cases;
mod mistakes;
mod solution;
mod trace;

use crate::kata::prelude::*;

problem! {
    fn merge_two_lists(list1: List, list2: List) -> List,
    limits: [list(0..=50, int(-100..=100)).sorted(), list(0..=50, int(-100..=100)).sorted()],
    time: "O(m + n)",
    forbids: [Means::NewNodes, Means::Sorting],
    oracle: sort_everything,
    trace: trace::draw;

    mistakes {
        remainder_dropped: one_list_is_empty => "[]";
        tail_left_behind: second_list_supplies_the_head => "[2]";
        tie_keeps_one_node: equal_heads_both_stay => "[1]";
    }
}

fn sort_everything(list1: Vec<i32>, list2: Vec<i32>) -> Vec<i32> {
    let mut values = [list1, list2].concat();
    values.sort_unstable();
    values
}
