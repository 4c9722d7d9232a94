//! Lists with an even total, and few ways to split it or none.

use crate::kata::prelude::*;

fn with_even_total(mut nums: Vec<i32>) -> Vec<i32> {
    if nums.iter().sum::<i32>() % 2 == 1 {
        nums[0] += if nums[0] == 100 { -1 } else { 1 };
    }
    nums
}

/// A search that prunes wrongly is only caught when the splits are few.
pub fn few_ways_to_split(rng: &mut Rng) -> Vec<Vec<i32>> {
    let ranges = [1..=10, 1..=20, 10..=20, 1..=60];
    (0..1200).map(|i| with_even_total(rng.list(6 + i % 5, ranges[i % 4].clone()))).collect()
}

/// No quick test on the total, the largest value or the variety sees that these fail.
pub fn varied_but_unsplittable(rng: &mut Rng) -> Vec<Vec<i32>> {
    let mut halves = rng.list(200, 1..=49);
    halves[0] += 1 - halves.iter().sum::<i32>() % 2;
    let even_with_an_odd_half = halves.into_iter().map(|num| 2 * num).collect();
    // No common divisor, but the half is 1 modulo 3, and a subset makes 0 or 2.
    let threes_and_a_two = (1..=32).map(|num| 3 * num).chain([2]).collect();
    // Any seven of these outweigh the other six.
    vec![even_with_an_odd_half, threes_and_a_two, (88..=100).collect()]
}

pub fn make_the_total_even(_: &mut Rng, nums: Vec<i32>) -> Vec<i32> {
    with_even_total(nums)
}
