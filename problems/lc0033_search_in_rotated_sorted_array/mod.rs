//! # 33. Search in Rotated Sorted Array
//!
//! One half is always sorted, and its two ends say whether the target can be in it.

#[path = "../../tests/cases/lc0033_search_in_rotated_sorted_array.rs"]
mod cases;
mod inputs;
mod mistakes;
mod solution;
mod trace;

use crate::kata::prelude::*;

problem! {
    fn search(nums: Vec<i32>, target: i32) -> i32,
    limits: [list(1..=5000, int(-10_000..=10_000)).distinct(), int(-10_000..=10_000)],
    requires: |nums: Vec<i32>, _: i32| rotated::check(&nums),
    adjust: inputs::rotate_and_aim,
    small_inputs: inputs::every_target,
    time: "O(log n)",
    oracle: read_every_value,
    trace: trace::draw;

    mistakes {
        ignores_the_rotation: target_follows_the_drop => -1;
        one_value_is_not_sorted: target_follows_the_drop => -1;
        range_excludes_its_ends: target_is_the_left_end => -1;
        last_candidate_unchecked: only_value_is_the_target => -1;
    }
}

fn read_every_value(nums: Vec<i32>, target: i32) -> i32 {
    nums.iter().position(|&value| value == target).map_or(-1, |at| at as i32)
}
