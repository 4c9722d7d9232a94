//! # 416. Partition Equal Subset Sum
//!
//! One side must make half the total, and the many subsets share few sums.

#[path = "../../tests/cases/lc0416_partition_equal_subset_sum.rs"]
mod cases;
mod mistakes;
mod solution;
mod trace;

use crate::kata::prelude::*;

problem! {
    fn can_partition(nums: Vec<i32>) -> bool,
    limits: [list(1..=200, int(1..=100).few(&[1, 2, 3]))],
    adjust: |_: &mut Rng, nums: Vec<i32>| with_even_total(nums),
    small_inputs: few_ways_to_split,
    large_inputs: varied_but_unsplittable,
    oracle: try_every_split,
    trace: trace::draw;

    mistakes {
        fills_the_lighter_side: two_largest_may_belong_together => false;
        sums_go_upward: number_is_used_once => true;
        odd_total_rounded_down: odd_total_cannot_be_split => true;
        no_memo: full_size_misses_the_half_by_one => TOO_SLOW;
    }
}

fn with_even_total(mut nums: Vec<i32>) -> Vec<i32> {
    if nums.iter().sum::<i32>() % 2 == 1 {
        nums[0] += if nums[0] == 100 { -1 } else { 1 };
    }
    nums
}

/// A search that prunes wrongly is only caught when the splits are few.
fn few_ways_to_split(rng: &mut Rng) -> Vec<Vec<i32>> {
    let ranges = [1..=10, 1..=20, 10..=20, 1..=60];
    (0..1200).map(|i| with_even_total(rng.list(6 + i % 5, ranges[i % 4].clone()))).collect()
}

/// No quick test on the total, the largest value or the variety sees that these fail.
fn varied_but_unsplittable(rng: &mut Rng) -> Vec<Vec<i32>> {
    let mut halves = rng.list(200, 1..=49);
    halves[0] += 1 - halves.iter().sum::<i32>() % 2;
    let even_with_an_odd_half = halves.into_iter().map(|num| 2 * num).collect();
    // No common divisor, but the half is 1 modulo 3, and a subset makes 0 or 2.
    let threes_and_a_two = (1..=32).map(|num| 3 * num).chain([2]).collect();
    // Any seven of these outweigh the other six.
    vec![even_with_an_odd_half, threes_and_a_two, (88..=100).collect()]
}

fn try_every_split(nums: Vec<i32>) -> bool {
    let signed = |split: u32, i: usize| if split >> i & 1 == 1 { nums[i] } else { -nums[i] };
    (0..1 << nums.len()).any(|split| (0..nums.len()).map(|i| signed(split, i)).sum::<i32>() == 0)
}
