//! # 560. Subarray Sum Equals K
//!
//! A subarray's sum is a difference of two prefix sums, so count the earlier ones that are k less.

#[path = "../../tests/cases/lc0560_subarray_sum_equals_k.rs"]
mod cases;
mod inputs;
mod mistakes;
mod solution;
mod trace;

use crate::kata::prelude::*;

problem! {
    fn subarray_sum(nums: Vec<i32>, k: i32) -> i32,
    limits: [list(1..=20_000, int(-1000..=1000)), int(-10_000_000..=10_000_000)],
    adjust: inputs::aim_at_a_subarray,
    large_inputs: inputs::many_matches,
    timed_together: true,
    time: "O(n)",
    oracle: add_up_each_subarray,
    trace: trace::draw;

    mistakes {
        forgets_the_empty_prefix: first_value_alone_counts => 0;
        stores_before_the_lookup: empty_subarray_does_not_count => 1;
        keeps_a_set: equal_prefix_sums_each_count => 2;
        sliding_window: dropping_a_negative_value_raises_the_sum => 0;
        every_start: full_size_gives_the_largest_answer => TOO_SLOW;
    }
}

fn add_up_each_subarray(nums: Vec<i32>, k: i32) -> i32 {
    let parts = (1..=nums.len()).flat_map(|length| nums.windows(length));
    parts.filter(|part| part.iter().sum::<i32>() == k).count() as i32
}
