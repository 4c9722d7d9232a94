//! # 268. Missing Number
//!
//! XOR the full range with the list: every value that is present meets itself and cancels.

#[path = "../../tests/cases/lc0268_missing_number.rs"]
mod cases;
mod inputs;
mod mistakes;
mod solution;
mod trace;

use crate::kata::prelude::*;

problem! {
    fn missing_number(nums: Vec<i32>) -> i32,
    limits: [list(1..=10_000, int(0..=10_000)).distinct()],
    requires: inputs::none_above_the_length,
    adjust: inputs::close_all_gaps_but_one,
    large_inputs: inputs::large,
    time: "O(n)",
    memory: "O(1)",
    forbids: [Means::Sorting],
    oracle: |nums: Vec<i32>| (0..).find(|value| !nums.contains(value)).unwrap_or(0),
    trace: trace::draw;

    mistakes {
        largest_value_as_n: n_itself_may_be_missing => "0";
        gap_between_neighbours: zero_may_be_missing => "2";
        indices_only: n_itself_may_be_missing => "0";
    }
}
