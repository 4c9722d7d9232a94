//! # 4. Median of Two Sorted Arrays
//!
//! A cut in the shorter array fixes the cut in the other, and four values say which way to move it.

#[path = "../../tests/cases/lc0004_median_of_two_sorted_arrays.rs"]
mod cases;
mod inputs;
mod mistakes;
mod solution;
mod trace;

use crate::kata::prelude::*;

problem! {
    fn find_median_sorted_arrays(nums1: Vec<i32>, nums2: Vec<i32>) -> f64,
    limits: [
        list(0..=1000, int(-1_000_000..=1_000_000)).sorted(),
        list(0..=1000, int(-1_000_000..=1_000_000)).sorted(),
    ],
    requires: inputs::not_both_empty,
    small_inputs: inputs::every_interleaving,
    large_inputs: inputs::lopsided,
    time: "O(log(m + n))",
    forbids: [Means::Sorting, Means::Library(&["median"])],
    oracle: sort_together,
    trace: trace::draw;

    mistakes {
        searches_the_longer_array: second_array_may_be_empty => PANICS;
        zero_for_a_missing_value: only_value_may_be_negative => "0.0";
        integer_division: median_may_be_a_half => "0.0";
        averages_two_medians: longer_array_weighs_more => "0.5";
    }
}

fn sort_together(nums1: Vec<i32>, nums2: Vec<i32>) -> f64 {
    let mut all = [nums1, nums2].concat();
    all.sort();
    f64::from(all[(all.len() - 1) / 2] + all[all.len() / 2]) / 2.0
}
