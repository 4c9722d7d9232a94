//! Lists with a `k` that splits no tie.

use super::counts;
use crate::kata::prelude::*;

/// Each k whose answer is unique.
fn clean_cuts(nums: &[i32]) -> Vec<i32> {
    let mut falling: Vec<usize> = counts(nums).into_values().chain([0]).collect();
    falling.sort_by(|a, b| b.cmp(a));
    (1..falling.len()).filter(|&k| falling[k - 1] > falling[k]).map(|k| k as i32).collect()
}

pub fn answer_is_unique(nums: Vec<i32>, k: i32) -> Result<(), String> {
    require(
        clean_cuts(&nums).contains(&k),
        "k must be at most the number of distinct values, and must not split a tie",
    )
}

pub fn pick_a_clean_cut(rng: &mut Rng, nums: Vec<i32>, _: i32) -> (Vec<i32>, i32) {
    let k = rng.pick(&clean_cuts(&nums));
    (nums, k)
}

/// Every value at once, and counts that a narrow or a packed counter ranks wrongly.
pub fn large(_: &mut Rng) -> Vec<(Vec<i32>, i32)> {
    let mut inputs = vec![((-10_000..=10_000).collect(), 20_001)];
    for nums in collisions::sides(1, 1..=100_000) {
        let k = clean_cuts(&nums)[0];
        inputs.push((nums, k));
    }
    inputs
}
