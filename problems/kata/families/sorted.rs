//! Sorted lists, and pairs of them to merge.

use std::ops::RangeInclusive;

use crate::kata::rng::Rng;

pub fn random(rng: &mut Rng, length: usize, values: RangeInclusive<i32>) -> Vec<i32> {
    let mut list = rng.list(length, values);
    list.sort();
    list
}

/// Every way to deal the first one, two, three and so on of `values` into two lists.
pub fn every_deal(values: &[i32]) -> Vec<(Vec<i32>, Vec<i32>)> {
    let mut pairs = Vec::new();
    for length in 1..=values.len() {
        for mask in 0..1_usize << length {
            let mut hands = [Vec::new(), Vec::new()];
            for (at, &value) in values[..length].iter().enumerate() {
                hands[mask >> at & 1].push(value);
            }
            pairs.push(hands.into());
        }
    }
    pairs
}

/// Two lists of these lengths, within ±`most`: interleaved, and with either one wholly first.
pub fn pairs(rng: &mut Rng, m: usize, n: usize, most: i32) -> Vec<(Vec<i32>, Vec<i32>)> {
    vec![
        (random(rng, m, -most..=most), random(rng, n, -most..=most)),
        (random(rng, m, -most..=0), random(rng, n, 0..=most)),
        (random(rng, m, 0..=most), random(rng, n, -most..=0)),
    ]
}
