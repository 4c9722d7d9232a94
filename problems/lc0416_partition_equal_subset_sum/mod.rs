//! # 416. Partition Equal Subset Sum
//!
//! One side must make half the total, and the many subsets share few sums.

#[path = "../../tests/cases/lc0416_partition_equal_subset_sum.rs"]
mod cases;
mod inputs;
mod mistakes;
mod solution;
mod trace;

use crate::kata::prelude::*;

problem! {
    fn can_partition(nums: Vec<i32>) -> bool,
    limits: [list(1..=200, int(1..=100).few(&[1, 2, 3]))],
    adjust: inputs::make_the_total_even,
    small_inputs: inputs::few_ways_to_split,
    large_inputs: inputs::varied_but_unsplittable,
    time: "O(n·sum)",
    oracle: try_every_split,
    trace: trace::draw;

    mistakes {
        fills_the_lighter_side: two_largest_may_belong_together => false;
        sums_go_upward: number_is_used_once => true;
        odd_total_rounded_down: odd_total_cannot_be_split => true;
        no_memo: full_size_misses_the_half_by_one => TOO_SLOW;
    }
}

fn try_every_split(nums: Vec<i32>) -> bool {
    let signed = |split: u32, i: usize| if split >> i & 1 == 1 { nums[i] } else { -nums[i] };
    (0..1 << nums.len()).any(|split| (0..nums.len()).map(|i| signed(split, i)).sum::<i32>() == 0)
}
