//! # 268. Missing Number
//!
//! XOR the full range with the list: every value that is present meets itself and cancels.

#[path = "../../tests/cases/lc0268_missing_number.rs"]
mod cases;
mod mistakes;
mod solution;
mod trace;

use crate::kata::prelude::*;

problem! {
    fn missing_number(nums: Vec<i32>) -> i32,
    limits: [list(1..=10_000, int(0..=10_000)).distinct()],
    requires: none_above_the_length,
    adjust: close_all_gaps_but_one,
    large_inputs: |_: &mut Rng| vec![(0..10_000).rev().collect::<Vec<i32>>()],
    oracle: |nums: Vec<i32>| (0..).find(|value| !nums.contains(value)).unwrap_or(0),
    trace: trace::draw;

    mistakes {
        largest_value_as_n: n_itself_may_be_missing => "0";
        gap_between_neighbours: zero_may_be_missing => "2";
        indices_only: n_itself_may_be_missing => "0";
    }
}

fn none_above_the_length(nums: Vec<i32>) -> Result<(), String> {
    let n = nums.len() as i32;
    require(nums.iter().all(|&value| value <= n), "no value may exceed the length of nums")
}

/// Replaces each value with its rank, so the order is kept, and skips one rank.
fn close_all_gaps_but_one(rng: &mut Rng, nums: Vec<i32>) -> Vec<i32> {
    let missing = rng.below(nums.len() + 1);
    let mut sorted = nums.clone();
    sorted.sort_unstable();
    let ranks = nums.iter().map(|value| sorted.partition_point(|other| other < value));
    ranks.map(|rank| (rank + usize::from(rank >= missing)) as i32).collect()
}
