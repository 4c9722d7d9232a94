//! Pairs in which the right cut falls at every place, the ends included.

use crate::kata::prelude::*;

type Input = (Vec<i32>, Vec<i32>);

pub fn not_both_empty(nums1: Vec<i32>, nums2: Vec<i32>) -> Result<(), String> {
    require(nums1.len() + nums2.len() > 0, "nums1 and nums2 must not both be empty")
}

/// The gaps are uneven, so that the mean of two other values is not the median.
pub fn every_interleaving(_: &mut Rng) -> Vec<Input> {
    sorted::every_deal(&[-20, -13, -9, -2, 1, 11, 24, 50])
}

pub fn lopsided(rng: &mut Rng) -> Vec<Input> {
    let mut pairs = Vec::new();
    for short in [0, 1, 2, 37, 999] {
        pairs.extend(sorted::pairs(rng, short, 1000, 1_000_000));
        pairs.extend(sorted::pairs(rng, 1000, short, 1_000_000));
    }
    pairs
}
