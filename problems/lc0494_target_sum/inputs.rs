//! Lists within the limit on their sum, with targets that can mostly be reached.

use crate::kata::prelude::*;

/// Scales the numbers into the legal sum, and mostly picks a target that can be reached.
pub fn aim_at_some_signs(rng: &mut Rng, nums: Vec<i32>, target: i32) -> (Vec<i32>, i32) {
    let total = nums.iter().sum::<i32>().max(1000);
    let nums: Vec<i32> = nums.iter().map(|num| num * 1000 / total).collect();
    let reachable = nums.iter().map(|num| num * rng.pick(&[-1, 1])).sum();
    (nums, if rng.chance(80) { reachable } else { target })
}

/// One case of 2²⁰ assignments is quick, so there are many. A target near 0 leaves little to prune.
pub fn balanced_twenties(rng: &mut Rng) -> Vec<(Vec<i32>, i32)> {
    let case = |_| {
        let nums = rng.list(20, 0..=50);
        let target = nums.iter().sum::<i32>() % 2 + 2 * rng.range(-5..=5);
        (nums, target)
    };
    (0..250).map(case).collect()
}
