//! # 11. Container With Most Water
//!
//! The shorter of the two outer walls holds no more with any other wall, so it can be dropped.

#[path = "../../tests/cases/lc0011_container_with_most_water.rs"]
mod cases;
mod inputs;
mod mistakes;
mod solution;
mod trace;

use crate::kata::prelude::*;

problem! {
    fn max_area(height: Vec<i32>) -> i32,
    limits: [list(2..=100_000, int(0..=10_000))],
    large_inputs: inputs::mountain,
    time: "O(n)",
    oracle: try_every_pair,
    trace: trace::draw;

    mistakes {
        moves_the_taller: shorter_wall_is_the_one_to_drop => 0;
        looks_one_step_ahead: shorter_wall_is_the_one_to_drop => 0;
        width_counts_walls: leetcode_example_2 => 2;
        every_pair: full_size_gives_the_largest_answer => TOO_SLOW;
    }
}

fn try_every_pair(height: Vec<i32>) -> i32 {
    let pairs = (0..height.len()).flat_map(|right| (0..right).map(move |left| (left, right)));
    pairs.map(|(l, r)| height[l].min(height[r]) * (r - l) as i32).fold(0, i32::max)
}
