//! Targets that a subarray only just reaches, or only just misses.

use crate::kata::prelude::*;

pub fn aim_near_a_sum(rng: &mut Rng, _: i32, nums: Vec<i32>) -> (i32, Vec<i32>) {
    let start = rng.below(nums.len());
    let end = start + rng.below(nums.len() - start);
    let part = if rng.chance(15) { &nums[..] } else { &nums[start..=end] };
    let target = part.iter().sum::<i32>() + rng.range(-1..=1);
    (target.clamp(1, BILLION), nums)
}
