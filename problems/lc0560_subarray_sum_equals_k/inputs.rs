//! Targets that some subarray has, and arrays in which many have it.

use crate::kata::prelude::*;

pub fn aim_at_a_subarray(rng: &mut Rng, nums: Vec<i32>, _: i32) -> (Vec<i32>, i32) {
    let start = rng.below(nums.len());
    let end = start + rng.below(nums.len() - start);
    let k: i32 = nums[start..=end].iter().sum();
    (nums, k.clamp(-10_000_000, 10_000_000))
}

pub fn many_matches(rng: &mut Rng) -> Vec<(Vec<i32>, i32)> {
    vec![(rng.list(20_000, -1..=1), 3), ([1000, -1000].repeat(10_000), -1000)]
}
