//! # 213. House Robber II
//!
//! One of the two end houses is always left alone, and without it the circle is a street.

#[path = "../../tests/cases/lc0213_house_robber_ii.rs"]
mod cases;
mod mistakes;
mod solution;
mod trace;

use crate::kata::prelude::*;

problem! {
    fn rob(nums: Vec<i32>) -> i32,
    limits: [list(1..=100, int(0..=1000)).small(10)],
    time: "O(n)",
    oracle: try_every_choice,
    trace: trace::draw;

    mistakes {
        drops_the_poorer_end: poorer_end_may_be_the_one_to_take => "1";
        subtracts_an_end: leetcode_example_1 => "2";
        ignores_the_circle: ends_are_neighbours => "2";
        memo_shared_by_both_lines: last_house_alone_may_hold_money => "0";
        lone_house_dropped: lone_house_is_not_its_own_neighbour => "0";
    }
}

fn try_every_choice(nums: Vec<i32>) -> i32 {
    let next = |i: usize| Some((i + 1) % nums.len()).filter(|&next| next != i);
    let is_spaced =
        |houses: &Vec<usize>| houses.iter().filter_map(|&i| next(i)).all(|i| !houses.contains(&i));
    let loot = |houses: Vec<usize>| houses.iter().map(|&i| nums[i]).sum();
    sequence::every_choice(nums.len()).filter(is_spaced).map(loot).fold(0, i32::max)
}
