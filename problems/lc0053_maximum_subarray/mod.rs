//! # 53. Maximum Subarray
//!
//! The best stretch that ends here either extends the one before or, if that is negative, starts
//! afresh.

#[path = "../../tests/cases/lc0053_maximum_subarray.rs"]
mod cases;
mod inputs;
mod mistakes;
mod solution;
mod trace;

use crate::kata::prelude::*;

problem! {
    fn max_sub_array(nums: Vec<i32>) -> i32,
    limits: [list(1..=100_000, int(-10_000..=10_000)).small(10)],
    large_inputs: inputs::hard_to_prune,
    time: "O(n)",
    oracle: sum_every_stretch,
    trace: trace::draw;

    mistakes {
        best_starts_at_zero: one_negative_must_be_taken => "0";
        restarts_at_a_negative_value: small_dip_is_worth_crossing => "2";
        returns_the_last_state: best_may_end_early => "-1";
        tries_every_start: full_size_gives_the_largest_sum => TOO_SLOW;
    }
}

fn sum_every_stretch(nums: Vec<i32>) -> i32 {
    let stretches = (1..=nums.len()).flat_map(|len| nums.windows(len));
    stretches.map(|stretch| stretch.iter().sum()).fold(i32::MIN, i32::max)
}
