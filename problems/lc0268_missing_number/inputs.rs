//! Lists that lack exactly one of the values from 0 to their length.

use crate::kata::prelude::*;

pub fn none_above_the_length(nums: Vec<i32>) -> Result<(), String> {
    let n = nums.len() as i32;
    require(nums.iter().all(|&value| value <= n), "no value may exceed the length of nums")
}

/// Replaces each value with its rank, so the order is kept, and skips one rank.
pub fn close_all_gaps_but_one(rng: &mut Rng, nums: Vec<i32>) -> Vec<i32> {
    let missing = rng.below(nums.len() + 1);
    let mut sorted = nums.clone();
    sorted.sort_unstable();
    let ranks = nums.iter().map(|value| sorted.partition_point(|other| other < value));
    ranks.map(|rank| (rank + usize::from(rank >= missing)) as i32).collect()
}

pub fn longest_without_its_top(_: &mut Rng) -> Grid {
    vec![(0..10_000).rev().collect()]
}
