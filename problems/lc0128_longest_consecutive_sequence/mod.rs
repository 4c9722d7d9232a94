//! # 128. Longest Consecutive Sequence
//!
//! A run has one value with no predecessor. Counting only from there walks each run once.

#[path = "../../tests/cases/lc0128_longest_consecutive_sequence.rs"]
mod cases;
mod inputs;
mod mistakes;
mod solution;
mod trace;

use crate::kata::prelude::*;

problem! {
    fn longest_consecutive(nums: Vec<i32>) -> i32,
    limits: [list(0..=100_000, int(-BILLION..=BILLION))],
    small_inputs: inputs::short_runs,
    large_inputs: inputs::long_runs,
    time: "O(n)",
    forbids: [Means::Sorting],
    oracle: sort_and_scan,
    trace: trace::draw;

    mistakes {
        counts_from_every_value: full_size_is_one_run => TOO_SLOW;
        loops_over_the_list: full_size_repeats_both_ends_of_a_run => TOO_SLOW;
        repeat_breaks_the_run: repeat_inside_a_run_is_harmless => 2;
        last_run_not_measured: only_run_is_also_the_last => 1;
        longest_starts_at_one: empty_list_has_no_run => 1;
    }
}

fn sort_and_scan(mut nums: Vec<i32>) -> i32 {
    nums.sort();
    nums.dedup();
    nums.chunk_by(|a, b| a + 1 == *b).map(|run| run.len() as i32).max().unwrap_or(0)
}
