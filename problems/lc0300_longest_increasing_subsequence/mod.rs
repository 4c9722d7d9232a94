//! # 300. Longest Increasing Subsequence
//!
//! Of the rising subsequences of one length only the lowest ending matters, and those endings are
//! sorted.

#[path = "../../tests/cases/lc0300_longest_increasing_subsequence.rs"]
mod cases;
mod inputs;
mod mistakes;
mod solution;
mod trace;

use crate::kata::prelude::*;

problem! {
    fn length_of_lis(nums: Vec<i32>) -> i32,
    python: "lengthOfLIS",
    limits: [list(1..=2500, int(-10_000..=10_000)).small(10)],
    large_inputs: inputs::many_long_subsequences,
    time: "O(n log n)",
    oracle: try_every_choice,
    second_version: quadratic_table,
    trace: trace::draw;

    mistakes {
        takes_the_next_larger: first_larger_value_may_be_a_trap => "2";
        equal_values_extend: equal_values_do_not_rise => "2";
        returns_the_last_entry: longest_may_end_early => "1";
        pops_larger_tails: low_value_does_not_undo_a_longer_one => "2";
        last_smaller_value_wins: low_value_does_not_undo_a_longer_one => "2";
    }
}

fn try_every_choice(nums: Vec<i32>) -> i32 {
    let rises = |kept: &Vec<usize>| kept.windows(2).all(|pair| nums[pair[0]] < nums[pair[1]]);
    sequence::every_choice(nums.len()).filter(rises).map(|kept| kept.len() as i32).fold(0, i32::max)
}

/// The O(n²) table that the note starts from.
fn quadratic_table(nums: Vec<i32>) -> i32 {
    let mut ending_at = vec![1; nums.len()];
    for i in 0..nums.len() {
        for j in (0..i).filter(|&j| nums[j] < nums[i]) {
            ending_at[i] = ending_at[i].max(ending_at[j] + 1);
        }
    }
    ending_at.into_iter().fold(0, i32::max)
}
