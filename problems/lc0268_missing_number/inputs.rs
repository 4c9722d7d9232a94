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

/// The values are distinct, so no counts can collide. But a narrow total loses a missing value that
/// is a multiple of its width.
pub fn large(_: &mut Rng) -> Grid {
    let mut inputs = vec![all_but(10_000, 10_000), all_but(10_000, 0), all_but(10_000, 8192)];
    for width in collisions::WIDTHS.into_iter().filter(|&width| width < 10_000) {
        inputs.extend([all_but(width, width), all_but(width + 1, width), all_but(width, 0)]);
    }
    inputs
}

fn all_but(n: i32, missing: i32) -> Vec<i32> {
    (0..=n).rev().filter(|&value| value != missing).collect()
}
