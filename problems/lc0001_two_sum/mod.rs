//! # 1. Two Sum
//!
//! Each value has one complement, so one look-up replaces the inner loop.

#[path = "../../tests/cases/lc0001_two_sum.rs"]
mod cases;
mod inputs;
mod mistakes;
mod solution;
mod trace;

use crate::kata::prelude::*;

problem! {
    fn two_sum(nums: Vec<i32>, target: i32) -> Vec<i32>,
    limits: [list(2..=10_000, int(-BILLION..=BILLION)), int(-BILLION..=BILLION)],
    requires: inputs::exactly_one_pair,
    adjust: inputs::aim_at_a_pair,
    small_inputs: inputs::one_pair_among_near_misses,
    answer: ANY_ORDER,
    time: "O(n)",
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

fn try_every_pair(nums: Vec<i32>, target: i32) -> Vec<i32> {
    let mut pairs = (0..nums.len()).flat_map(|j| (0..j).map(move |i| (i, j)));
    let pair = pairs.find(|&(i, j)| nums[i] + nums[j] == target);
    pair.map_or(vec![], |(i, j)| vec![i as i32, j as i32])
}
