//! # 209. Minimum Size Subarray Sum
//!
//! The values are positive, so a start that has reached the target gains nothing from a later end.

#[path = "../../tests/cases/lc0209_minimum_size_subarray_sum.rs"]
mod cases;
mod inputs;
mod mistakes;
mod solution;
mod trace;

use crate::kata::prelude::*;

problem! {
    fn min_sub_array_len(target: i32, nums: Vec<i32>) -> i32,
    limits: [int(1..=BILLION), list(1..=100_000, int(1..=10_000))],
    adjust: inputs::aim_near_a_sum,
    time: "O(n)",
    oracle: try_each_length,
    trace: trace::draw;

    mistakes {
        shrinks_once: large_value_replaces_the_window => 2;
        needs_an_exact_sum: sum_may_pass_the_target => 0;
        length_as_no_answer: whole_array_may_be_needed => 0;
        every_start: full_size_needs_half_of_the_array => TOO_SLOW;
    }
}

fn try_each_length(target: i32, nums: Vec<i32>) -> i32 {
    for length in 1..=nums.len() {
        if nums.windows(length).any(|part| part.iter().sum::<i32>() >= target) {
            return length as i32;
        }
    }
    0
}
