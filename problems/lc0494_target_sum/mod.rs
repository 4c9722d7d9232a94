//! # 494. Target Sum
//!
//! The numbers with a plus must add up to (total + target) / 2, so count the subsets that do.

#[path = "../../tests/cases/lc0494_target_sum.rs"]
mod cases;
mod inputs;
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
    adjust: inputs::aim_at_some_signs,
    large_inputs: inputs::balanced_twenties,
    timed_together: true,
    time: "O(n·total)",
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

fn try_every_sign(nums: Vec<i32>, target: i32) -> i32 {
    let signed = |signs: u32, i: usize| if signs >> i & 1 == 1 { nums[i] } else { -nums[i] };
    let value = |signs: u32| (0..nums.len()).map(|i| signed(signs, i)).sum::<i32>();
    (0..1 << nums.len()).filter(|&signs| value(signs) == target).count() as i32
}
