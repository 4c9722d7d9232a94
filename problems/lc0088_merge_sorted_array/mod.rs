//! # 88. Merge Sorted Array
//!
//! The free space is at the back, so merging from the largest value down overwrites nothing unread.

#![allow(clippy::ptr_arg, reason = "the signature is LeetCode's")]

#[path = "../../tests/cases/lc0088_merge_sorted_array.rs"]
mod cases;
mod inputs;
mod mistakes;
mod solution;
mod trace;

use crate::kata::prelude::*;

problem! {
    fn merge(nums1: &mut Vec<i32>, m: i32, nums2: &mut Vec<i32>, n: i32),
    limits: [
        list(1..=200, int(-BILLION..=BILLION)),
        int(0..=200),
        list(0..=200, int(-BILLION..=BILLION)).sorted(),
        int(0..=200),
    ],
    requires: inputs::lengths_agree,
    adjust: inputs::make_room,
    small_inputs: inputs::every_interleaving,
    large_inputs: inputs::full_size,
    time: "O(m + n)",
    forbids: [Means::Sorting],
    oracle: sort_together,
    trace: trace::draw;

    mistakes {
        leaves_the_rest_of_nums2: leetcode_example_3 => "[0]";
        merges_from_the_front: smaller_value_goes_first => "[0,0]";
        rebinds_the_list: leetcode_example_3 => "[0]";
    }
}

fn sort_together(mut nums1: Vec<i32>, m: i32, nums2: Vec<i32>, _: i32) -> Vec<i32> {
    nums1.truncate(m as usize);
    nums1.extend(nums2);
    nums1.sort();
    nums1
}
