//! # 704. Binary Search
//!
//! One comparison with the middle value rules out half of a sorted range.

#[path = "../../tests/cases/lc0704_binary_search.rs"]
mod cases;
mod inputs;
mod mistakes;
mod solution;
mod trace;

use crate::kata::prelude::*;

problem! {
    fn search(nums: Vec<i32>, target: i32) -> i32,
    limits: [list(1..=10_000, int(-9999..=9999)).distinct().sorted(), int(-9999..=9999)],
    adjust: inputs::aim_at_a_value,
    small_inputs: inputs::every_target,
    time: "O(log n)",
    forbids: [Means::Bisection],
    oracle: read_every_value,
    trace: trace::draw;

    mistakes {
        last_candidate_unchecked: only_value_is_the_target => -1;
        left_stays_on_the_middle: target_is_above_every_value => NEVER_ENDS;
        right_starts_past_the_end: target_is_above_every_value => PANICS;
    }
}

fn read_every_value(nums: Vec<i32>, target: i32) -> i32 {
    nums.iter().position(|&value| value == target).map_or(-1, |at| at as i32)
}
