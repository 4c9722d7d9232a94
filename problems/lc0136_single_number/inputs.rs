//! Lists of pairs with one single value.

use crate::kata::prelude::*;

pub fn pairs_and_one_single(mut nums: Vec<i32>) -> Result<(), String> {
    nums.sort_unstable();
    let mut counts: Vec<usize> = nums.chunk_by(|a, b| a == b).map(<[i32]>::len).collect();
    counts.retain(|&count| count != 2);
    require(counts == [1], "one value must occur once, and every other exactly twice")
}

pub fn pair_all_but_one(rng: &mut Rng, mut nums: Vec<i32>) -> Vec<i32> {
    let most = nums.len().div_ceil(2);
    nums.sort_unstable();
    nums.dedup();
    rng.shuffle(&mut nums);
    nums.truncate(most);
    nums.extend_from_within(1..);
    rng.shuffle(&mut nums);
    nums
}

/// No pair closes before the middle, and the single value is last, or in the middle.
pub fn single_comes_late(rng: &mut Rng) -> Grid {
    let pairs = rng.distinct(14_999, -29_999..=29_999);
    vec![[&pairs[..], &pairs, &[30_000]].concat(), [&pairs[..], &[-30_000], &pairs].concat()]
}
