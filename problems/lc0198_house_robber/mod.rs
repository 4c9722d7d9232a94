//! # 198. House Robber
//!
//! Skip a house and keep the best so far, or take it on top of the best from two houses back.

#[path = "../../tests/cases/lc0198_house_robber.rs"]
mod cases;
mod mistakes;
mod solution;
mod trace;

use crate::kata::prelude::*;

problem! {
    fn rob(nums: Vec<i32>) -> i32,
    limits: [list(1..=100, int(0..=400)).small(10)],
    time: "O(n)",
    oracle: try_every_choice,
    trace: trace::draw;

    mistakes {
        odd_or_even_houses: gap_of_two_may_be_best => "1";
        richest_house_first: two_neighbours_outweigh_the_richest => "3";
        second_house_forced: first_of_two_may_be_richer => "0";
        recurses_without_a_memo: full_street_of_empty_houses => TOO_SLOW;
    }
}

fn try_every_choice(nums: Vec<i32>) -> i32 {
    let is_spaced = |houses: &Vec<usize>| houses.windows(2).all(|pair| pair[1] > pair[0] + 1);
    let loot = |houses: Vec<usize>| houses.iter().map(|&i| nums[i]).sum();
    sequence::every_choice(nums.len()).filter(is_spaced).map(loot).fold(0, i32::max)
}
