//! Lists with a `k` that is one of their ranks.

use crate::kata::prelude::*;

pub fn pick_a_rank(rng: &mut Rng, nums: Vec<i32>, _: i32) -> (Vec<i32>, i32) {
    let k = rng.range(1..=nums.len() as i32);
    (nums, k)
}

/// The first and the last rank of the longest list.
pub fn outermost_ranks(rng: &mut Rng) -> Vec<(Vec<i32>, i32)> {
    let mut nums = rng.list(100_000, -9999..=9999);
    nums[30_000] = -10_000;
    nums[70_000] = 10_000;
    vec![(nums.clone(), 1), (nums, 100_000)]
}
