//! Lists whose last index can be reached, often only just.

use crate::kata::prelude::*;

pub fn end_is_reachable(nums: Vec<i32>) -> Result<(), String> {
    require(opened(nums.clone()) == nums, "the last index must be reachable")
}

pub fn open_dead_ends(_: &mut Rng, nums: Vec<i32>) -> Vec<i32> {
    opened(nums)
}

/// Puts a 1 in place of each zero that no jump passes.
fn opened(mut nums: Vec<i32>) -> Vec<i32> {
    let mut reach = 0;
    for i in 0..nums.len().saturating_sub(1) {
        if reach <= i && nums[i] == 0 {
            nums[i] = 1;
        }
        reach = reach.max(i + nums[i] as usize);
    }
    nums
}

pub fn short_jumps(rng: &mut Rng) -> Grid {
    (0..800).map(|round| opened(rng.list(4 + round % 13, 0..=2 + round as i32 % 4))).collect()
}

/// In the first, all of a level but its last index lead only to that index.
pub fn wide_and_narrow_levels(rng: &mut Rng) -> Grid {
    let funnels = (0..10_000).map(|i| 1000 - i % 1000).collect();
    vec![funnels, opened(rng.list(10_000, 0..=3)), opened(rng.list(10_000, 0..=40))]
}
