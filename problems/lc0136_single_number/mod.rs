//! # 136. Single Number
//!
//! XOR cancels equal values in any order, and leaves the one that has no pair.

#[path = "../../tests/cases/lc0136_single_number.rs"]
mod cases;
mod inputs;
mod mistakes;
mod solution;
mod trace;

use crate::kata::prelude::*;

problem! {
    fn single_number(nums: Vec<i32>) -> i32,
    limits: [list(1..=29_999, int(-30_000..=30_000))],
    requires: inputs::pairs_and_one_single,
    adjust: inputs::pair_all_but_one,
    large_inputs: inputs::single_comes_late,
    time: "O(n)",
    memory: "O(1)",
    forbids: [Means::Sorting],
    oracle: count_each_value,
    trace: trace::draw;

    mistakes {
        first_value_used_twice: lone_value_is_the_answer => "0";
        sorted_pairs_run_off_the_end: single_may_be_zero => PANICS;
    }
}

fn count_each_value(nums: Vec<i32>) -> i32 {
    let single = nums.iter().find(|&num| nums.iter().filter(|&other| other == num).count() == 1);
    *single.expect("one value occurs once")
}
