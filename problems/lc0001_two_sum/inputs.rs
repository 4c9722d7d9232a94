//! Lists in which exactly one pair adds up to the target.

use crate::kata::prelude::*;

pub fn exactly_one_pair(nums: Vec<i32>, target: i32) -> Result<(), String> {
    let mut copies = std::collections::HashMap::new();
    let mut pairs = 0;
    for num in nums {
        pairs += copies.get(&(target - num)).unwrap_or(&0);
        *copies.entry(num).or_insert(0) += 1;
    }
    require(pairs == 1, "exactly one pair must add up to target")
}

pub fn aim_at_a_pair(rng: &mut Rng, nums: Vec<i32>, _: i32) -> (Vec<i32>, i32) {
    let first = rng.below(nums.len());
    let second = (first + 1 + rng.below(nums.len() - 1)) % nums.len();
    let target = nums[first] + nums[second];
    (nums, target)
}

/// Few generated inputs over two or three values have just one pair.
pub fn one_pair_among_near_misses(rng: &mut Rng) -> Vec<(Vec<i32>, i32)> {
    let inputs = (0..1000).map(|i| (rng.list(3 + i % 6, -9..=9), rng.range(-12..=12)));
    inputs.filter(|(nums, target)| exactly_one_pair(nums.clone(), *target).is_ok()).collect()
}
