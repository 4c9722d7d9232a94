//! # 153. Find Minimum in Rotated Sorted Array
//!
//! A value above the right end lies before the drop, and any other lies at or after the minimum.

#[path = "../../tests/cases/lc0153_find_minimum_in_rotated_sorted_array.rs"]
mod cases;
mod inputs;
mod mistakes;
mod solution;
mod trace;

use crate::kata::prelude::*;

problem! {
    fn find_min(nums: Vec<i32>) -> i32,
    limits: [list(1..=5000, int(-5000..=5000)).distinct()],
    requires: |nums: Vec<i32>| rotated::check(&nums),
    adjust: rotated::random,
    small_inputs: inputs::every_rotation,
    time: "O(log n)",
    oracle: read_every_value,
    trace: trace::draw;

    mistakes {
        compares_with_the_left_end: two_values_in_order => 2;
        order_checked_only_once: range_loses_its_drop_midway => 2;
        discards_the_middle: middle_may_be_the_minimum => 3;
        low_stays_on_the_middle: two_values_rotated => NEVER_ENDS;
        assumes_a_drop: one_value => PANICS;
    }
}

fn read_every_value(nums: Vec<i32>) -> i32 {
    nums.into_iter().fold(i32::MAX, i32::min)
}
