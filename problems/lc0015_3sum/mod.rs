//! # 15. 3Sum
//!
//! Sorting does two jobs: a sum says which pointer to move, and repeats become neighbours.

#[path = "../../tests/cases/lc0015_3sum.rs"]
mod cases;
mod inputs;
mod mistakes;
mod solution;
mod trace;

use crate::kata::prelude::*;

use std::collections::BTreeSet;

problem! {
    fn three_sum(nums: Vec<i32>) -> Vec<Vec<i32>>,
    limits: [list(3..=3000, int(-100_000..=100_000))],
    small_inputs: inputs::dense_or_colliding,
    large_inputs: inputs::large,
    answer: ANY_ORDER_AT_BOTH_LEVELS,
    time: "O(n²)",
    oracle: try_every_three,
    trace: trace::draw;

    mistakes {
        repeated_first: four_zeros_give_one_triplet => "[[0,0,0],[0,0,0]]";
        skips_to_the_last_copy: leetcode_example_3 => "[]";
        repeated_pair: same_pair_is_not_found_twice => "[[0,0,0],[0,0,0]]";
        stops_at_the_first_pair: second_pair_follows_the_first => "[[-2,0,2]]",
            mistakes::FIRST_PAIR_WITH_A_SET;
        every_three: full_size_of_zeros => TOO_SLOW;
    }
}

fn try_every_three(nums: Vec<i32>) -> Vec<Vec<i32>> {
    let mut triplets = BTreeSet::new();
    for k in 0..nums.len() {
        for j in 0..k {
            for i in (0..j).filter(|&i| nums[i] + nums[j] + nums[k] == 0) {
                let mut triplet = vec![nums[i], nums[j], nums[k]];
                triplet.sort();
                triplets.insert(triplet);
            }
        }
    }
    triplets.into_iter().collect()
}
