//! # 26. Remove Duplicates from Sorted Array
//!
//! Equal values are adjacent, so a value is new exactly when it differs from the last one kept.

#![allow(clippy::ptr_arg, reason = "the signature is LeetCode's")]

#[path = "../../tests/cases/lc0026_remove_duplicates_from_sorted_array.rs"]
mod cases;
mod mistakes;
mod solution;
mod trace;

use crate::kata::prelude::*;

problem! {
    fn remove_duplicates(nums: &mut Vec<i32>) -> i32,
    limits: [list(1..=30_000, int(-100..=100)).sorted()],
    time: "O(n)",
    memory: "O(1)",
    forbids: [Means::Sorting, Means::Library(&["dedup"])],
    oracle: ask_for_each_legal_value,
    trace: trace::draw;

    mistakes {
        rebinds_the_list: later_value_moves_forward => "[0,0]";
        loses_the_last_value: one_value_stays => "[]";
        deletes_while_scanning: three_copies_become_one => "[0,0]";
    }
}

fn ask_for_each_legal_value(nums: Vec<i32>) -> Vec<i32> {
    (-100..=100).filter(|value| nums.contains(value)).collect()
}
