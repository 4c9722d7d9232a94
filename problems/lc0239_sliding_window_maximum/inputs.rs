//! Windows that fit the array, and mostly have room to slide.

use crate::kata::prelude::*;

pub fn fit_the_window(rng: &mut Rng, nums: Vec<i32>, k: i32) -> (Vec<i32>, i32) {
    let length = nums.len() as i32;
    let longest = if rng.chance(60) { length / 2 + 1 } else { length };
    let k = if k == length { k } else { rng.range(1..=longest) };
    (nums, k)
}

/// Five copies of each value, from 10,000 down.
pub fn staircase(length: i32) -> Vec<i32> {
    (0..length).map(|at| 10_000 - at / 5).collect()
}
