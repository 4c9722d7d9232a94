//! # 347. Top K Frequent Elements
//!
//! A count is at most the list's length, so it can be an index, and nothing needs sorting.

#[path = "../../tests/cases/lc0347_top_k_frequent_elements.rs"]
mod cases;
mod inputs;
mod mistakes;
mod solution;
mod trace;

use crate::kata::prelude::*;

use std::collections::BTreeMap;

problem! {
    fn top_k_frequent(nums: Vec<i32>, k: i32) -> Vec<i32>,
    limits: [list(1..=100_000, int(-10_000..=10_000)), int(1..=20_001).few(&[1, 2, 3])],
    requires: inputs::answer_is_unique,
    adjust: inputs::pick_a_clean_cut,
    large_inputs: inputs::large,
    answer: ANY_ORDER,
    time: "O(n)",
    forbids: [Means::Sorting, Means::Library(&["most_common"])],
    oracle: outranked_by_fewer_than_k,
    trace: trace::draw;

    mistakes {
        ranks_by_value: most_frequent_is_not_the_largest => "[1]";
        k_as_a_threshold: k_is_how_many_not_how_often => "[]";
        one_value_for_each_count: k_is_how_many_not_how_often => "[1]";
        one_bucket_short: leetcode_example_2 => PANICS;
    }
}

fn counts(nums: &[i32]) -> BTreeMap<i32, usize> {
    let mut counts = BTreeMap::new();
    for &num in nums {
        *counts.entry(num).or_insert(0) += 1;
    }
    counts
}

fn outranked_by_fewer_than_k(nums: Vec<i32>, k: i32) -> Vec<i32> {
    let mut values = nums.clone();
    values.sort();
    values.dedup();
    let times: Vec<usize> =
        values.iter().map(|v| nums.iter().filter(|&n| n == v).count()).collect();
    let is_in = |&i: &usize| times.iter().filter(|&&other| other > times[i]).count() < k as usize;
    (0..values.len()).filter(is_in).map(|i| values[i]).collect()
}
