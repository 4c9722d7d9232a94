//! Targets on and between the values.

use crate::kata::prelude::*;

pub fn aim_at_a_value(rng: &mut Rng, nums: Vec<i32>, _: i32) -> (Vec<i32>, i32) {
    let target = rng.pick(&nums) + rng.pick(&[0, 0, 0, -1, 1]);
    (nums, target)
}

/// Each value, each gap between values, and beyond both ends, at each length.
pub fn every_target(_: &mut Rng) -> Vec<(Vec<i32>, i32)> {
    let mut inputs = Vec::new();
    for length in 1..=17 {
        let nums: Vec<i32> = (0..length).map(|at| 2 * at - length).collect();
        inputs.extend((-length - 1..length).map(|target| (nums.clone(), target)));
    }
    inputs
}
