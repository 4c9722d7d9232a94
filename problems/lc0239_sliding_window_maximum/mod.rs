//! # 239. Sliding Window Maximum
//!
//! A value with a larger one after it is never a maximum again, so the rest form a decreasing deque.

#[path = "../../tests/cases/lc0239_sliding_window_maximum.rs"]
mod cases;
mod inputs;
mod mistakes;
mod solution;
mod trace;

use crate::kata::prelude::*;

problem! {
    fn max_sliding_window(nums: Vec<i32>, k: i32) -> Vec<i32>,
    limits: [
        list(1..=100_000, int(-10_000..=10_000)).small(10),
        int(1..=100_000).few(&[1, 2, 3]),
    ],
    requires: |nums: Vec<i32>, k: i32| within("k", k, 1..=nums.len() as i32),
    adjust: inputs::fit_the_window,
    time: "O(n)",
    oracle: scan_each_window,
    trace: trace::draw;

    mistakes {
        front_never_expires: old_maximum_leaves => "[1,1]";
        pops_only_once: new_maximum_beats_several => "[1]";
        equal_values_share_an_entry: second_copy_outlives_the_first => "[1,0]";
        rescans_when_the_maximum_leaves: full_size_loses_a_maximum_at_every_step => TOO_SLOW;
    }
}

fn scan_each_window(nums: Vec<i32>, k: i32) -> Vec<i32> {
    nums.windows(k as usize).filter_map(|part| part.iter().copied().max()).collect()
}
