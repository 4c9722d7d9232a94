//! Lists with a `k` that is one of their ranks.

use crate::kata::prelude::*;

pub fn pick_a_rank(rng: &mut Rng, nums: Vec<i32>, _: i32) -> (Vec<i32>, i32) {
    let k = rng.range(1..=nums.len() as i32);
    (nums, k)
}
