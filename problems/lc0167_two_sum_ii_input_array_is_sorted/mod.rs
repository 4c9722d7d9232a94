//! # 167. Two Sum II - Input Array Is Sorted
//!
//! The sum of the two ends says which end cannot be in the pair.

#[path = "../../tests/cases/lc0167_two_sum_ii_input_array_is_sorted.rs"]
mod cases;
mod inputs;
mod mistakes;
mod solution;
mod trace;

use crate::kata::prelude::*;

problem! {
    fn two_sum(numbers: Vec<i32>, target: i32) -> Vec<i32>,
    limits: [list(2..=30_000, int(-1000..=1000)).sorted(), int(-1000..=1000)],
    requires: inputs::exactly_one_pair,
    adjust: inputs::keep_one_pair,
    large_inputs: inputs::pair_among_repeats,
    timed_together: true,
    time: "O(n)",
    memory: "O(1)",
    oracle: try_every_pair,
    trace: trace::draw;

    mistakes {
        counts_from_zero: equal_values_may_pair => "[0,1]";
        moves_both_ends: only_one_end_moves_at_a_time => "[]";
        drops_values_above_target: leetcode_example_3 => "[]";
        every_pair: full_size_ends_with_the_pair => TOO_SLOW;
    }
}

fn try_every_pair(numbers: Vec<i32>, target: i32) -> Vec<i32> {
    let mut pairs = (0..numbers.len()).flat_map(|j| (0..j).map(move |i| (i, j)));
    let pair = pairs.find(|&(i, j)| numbers[i] + numbers[j] == target);
    pair.map_or(vec![], |(i, j)| vec![i as i32 + 1, j as i32 + 1])
}
