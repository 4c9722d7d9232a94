//! # 33. Search in Rotated Sorted Array
//!
//! One half is always sorted, and its two ends say whether the target can be in it.

#[path = "../../tests/cases/lc0033_search_in_rotated_sorted_array.rs"]
mod cases;
mod mistakes;
mod solution;
mod trace;

use crate::kata::prelude::*;

problem! {
    fn search(nums: Vec<i32>, target: i32) -> i32,
    limits: [list(1..=5000, int(-10_000..=10_000)).distinct(), int(-10_000..=10_000)],
    requires: |nums: Vec<i32>, _: i32| rotated::check(&nums),
    adjust: rotate_and_aim,
    small_inputs: every_target,
    oracle: read_every_value,
    trace: trace::draw;

    mistakes {
        ignores_the_rotation: target_follows_the_drop => -1;
        one_value_is_not_sorted: target_follows_the_drop => -1;
        range_excludes_its_ends: target_is_the_left_end => -1;
        last_candidate_unchecked: only_value_is_the_target => -1;
    }
}

fn rotate_and_aim(rng: &mut Rng, nums: Vec<i32>, target: i32) -> (Vec<i32>, i32) {
    let target = if rng.chance(75) { rng.pick(&nums) } else { target };
    (rotated::random(rng, nums), target)
}

/// Each value, each gap between values, and beyond both ends.
fn every_target(_: &mut Rng) -> Vec<(Vec<i32>, i32)> {
    let targets = |nums: Vec<i32>| {
        let reach = nums.len() as i32 + 1;
        (-reach..reach).map(move |target| (nums.clone(), target))
    };
    rotated::every(9).into_iter().flat_map(targets).collect()
}

fn read_every_value(nums: Vec<i32>, target: i32) -> i32 {
    nums.iter().position(|&value| value == target).map_or(-1, |at| at as i32)
}
