//! # 494. Target Sum
//!
//! The numbers with a plus must add up to (total + target) / 2, so count the subsets that do.

#[path = "../../tests/cases/lc0494_target_sum.rs"]
mod cases;
mod mistakes;
mod solution;
mod trace;

use crate::kata::prelude::*;

problem! {
    fn find_target_sum_ways(nums: Vec<i32>, target: i32) -> i32,
    limits: [list(1..=20, int(0..=1000).few(&[0, 1, 2])), int(-1000..=1000)],
    requires: |nums: Vec<i32>, _: i32| {
        within("the sum of nums", nums.iter().sum::<i32>(), 0..=1000)
    },
    adjust: aim_at_some_signs,
    large_inputs: balanced_twenties,
    timed_together: true,
    oracle: try_every_sign,
    trace: trace::draw;

    mistakes {
        parity_unchecked: odd_gap_cannot_be_closed => 1;
        negative_table: target_below_minus_the_total => PANICS;
        zero_counted_once: zero_has_two_signs => 1;
        sums_go_upward: number_is_used_once => 3;
        no_memo: full_size_of_equal_numbers => TOO_SLOW;
    }
}

/// Scales the numbers into the legal sum, and mostly picks a target that can be reached.
fn aim_at_some_signs(rng: &mut Rng, nums: Vec<i32>, target: i32) -> (Vec<i32>, i32) {
    let total = nums.iter().sum::<i32>().max(1000);
    let nums: Vec<i32> = nums.iter().map(|num| num * 1000 / total).collect();
    let reachable = nums.iter().map(|num| num * rng.pick(&[-1, 1])).sum();
    (nums, if rng.chance(80) { reachable } else { target })
}

/// One case of 2²⁰ assignments is quick, so there are many. A target near 0 leaves little to prune.
fn balanced_twenties(rng: &mut Rng) -> Vec<(Vec<i32>, i32)> {
    let case = |_| {
        let nums = rng.list(20, 0..=50);
        let target = nums.iter().sum::<i32>() % 2 + 2 * rng.range(-5..=5);
        (nums, target)
    };
    (0..250).map(case).collect()
}

fn try_every_sign(nums: Vec<i32>, target: i32) -> i32 {
    let signed = |signs: u32, i: usize| if signs >> i & 1 == 1 { nums[i] } else { -nums[i] };
    let value = |signs: u32| (0..nums.len()).map(|i| signed(signs, i)).sum::<i32>();
    (0..1 << nums.len()).filter(|&signs| value(signs) == target).count() as i32
}
