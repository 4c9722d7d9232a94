//! # 217. Contains Duplicate
//!
//! A repeat is a value that has been seen before, and a set remembers what has been seen.

#[path = "../../tests/cases/lc0217_contains_duplicate.rs"]
mod cases;
mod inputs;
mod mistakes;
mod solution;
mod trace;

use crate::kata::prelude::*;

problem! {
    fn contains_duplicate(nums: Vec<i32>) -> bool,
    neetcode: NeetCode::Method("has_duplicate"),
    limits: [list(1..=100_000, int(-BILLION..=BILLION))],
    small_inputs: inputs::one_repeat_or_none,
    large_inputs: inputs::large,
    time: "O(n)",
    oracle: compare_every_pair,
    trace: trace::draw;

    mistakes {
        every_pair: full_size_without_a_repeat => TOO_SLOW;
        neighbours_only: copies_need_not_touch => false;
        sorted_scan_wraps_round: one_value_has_no_twin => true;
    }
}

fn compare_every_pair(nums: Vec<i32>) -> bool {
    (0..nums.len()).any(|j| (0..j).any(|i| nums[i] == nums[j]))
}
