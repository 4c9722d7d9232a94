//! # 1. Two Sum
//!
//! Each value knows the partner that it needs, so one look-up replaces the inner loop.

#[path = "../../tests/cases/lc0001_two_sum.rs"]
mod cases;
mod mistakes;
mod solution;
mod trace;

use crate::kata::prelude::*;

problem! {
    fn two_sum(nums: Vec<i32>, target: i32) -> Vec<i32>,
    limits: [list(2..=10_000, int(-BILLION..=BILLION)), int(-BILLION..=BILLION)],
    requires: exactly_one_pair,
    adjust: aim_at_a_pair,
    small_inputs: one_pair_among_near_misses,
    answer: ANY_ORDER,
    oracle: try_every_pair,
    trace: trace::draw;

    mistakes {
        pairs_with_itself: one_value_is_not_used_twice => "[0,0]";
        sorted_indices: indices_are_those_of_the_given_order => "[0,1]";
        finds_the_first_copy_twice: one_value_is_not_used_twice => "[0,0]";
        index_zero_is_falsy: one_value_is_not_used_twice => "[]";
        skips_above_target: value_above_the_target_can_be_in_the_pair => "[]";
    }
}

fn exactly_one_pair(nums: Vec<i32>, target: i32) -> Result<(), String> {
    let mut copies = std::collections::HashMap::new();
    let mut pairs = 0;
    for num in nums {
        pairs += copies.get(&(target - num)).unwrap_or(&0);
        *copies.entry(num).or_insert(0) += 1;
    }
    require(pairs == 1, "exactly one pair must add up to target")
}

fn aim_at_a_pair(rng: &mut Rng, nums: Vec<i32>, _: i32) -> (Vec<i32>, i32) {
    let first = rng.below(nums.len());
    let second = (first + 1 + rng.below(nums.len() - 1)) % nums.len();
    let target = nums[first] + nums[second];
    (nums, target)
}

/// Few generated inputs over two or three values have just one pair.
fn one_pair_among_near_misses(rng: &mut Rng) -> Vec<(Vec<i32>, i32)> {
    let inputs = (0..1000).map(|i| (rng.list(3 + i % 6, -9..=9), rng.range(-12..=12)));
    inputs.filter(|(nums, target)| exactly_one_pair(nums.clone(), *target).is_ok()).collect()
}

fn try_every_pair(nums: Vec<i32>, target: i32) -> Vec<i32> {
    let mut pairs = (0..nums.len()).flat_map(|j| (0..j).map(move |i| (i, j)));
    let pair = pairs.find(|&(i, j)| nums[i] + nums[j] == target);
    pair.map_or(vec![], |(i, j)| vec![i as i32, j as i32])
}
