//! Rotated arrays, with targets on and between their values.

use crate::kata::prelude::*;

pub fn rotate_and_aim(rng: &mut Rng, nums: Vec<i32>, target: i32) -> (Vec<i32>, i32) {
    let target = if rng.chance(75) { rng.pick(&nums) } else { target };
    (rotated::random(rng, nums), target)
}

/// Each value, each gap between values, and beyond both ends.
pub fn every_target(_: &mut Rng) -> Vec<(Vec<i32>, i32)> {
    let targets = |nums: Vec<i32>| {
        let reach = nums.len() as i32 + 1;
        (-reach..reach).map(move |target| (nums.clone(), target))
    };
    rotated::every(9).into_iter().flat_map(targets).collect()
}
