//! # 703. Kth Largest Element in a Stream
//!
//! A value that falls out of the k largest never returns, so a min-heap of k values is enough.

#[path = "../../tests/cases/lc0703_kth_largest_element_in_a_stream.rs"]
mod cases;
mod inputs;
mod mistakes;
mod solution;
mod trace;

use crate::kata::prelude::*;

problem! {
    struct KthLargest {
        fn new(k: i32, nums: Vec<i32>);
        fn add(val: i32) -> i32;
    },
    limits: [calls(10_000)
        .of("new", [int(1..=10_001).few(&[1, 2, 3]), list(0..=10_000, int(-10_000..=10_000))])
        .of("add", [int(-10_000..=10_000)])],
    requires: inputs::first_add_has_an_answer,
    adjust: inputs::fit_k,
    large_inputs: inputs::long_streams,
    time: "O(log k)",
    oracle: sort_after_each_add,
    trace: trace::draw;

    mistakes {
        first_values_not_trimmed: first_values_may_outnumber_k => "[null,0]";
        heap_assumed_full: stream_may_start_empty => PANICS;
        sorts_for_every_add: full_size_adds_to_a_long_list => TOO_SLOW;
    }
}

fn sort_after_each_add(calls: Vec<Call>) -> Vec<Value> {
    let k = calls[0].int(0) as usize;
    let mut nums: Vec<i32> = calls[0].argument(1);
    let mut answers = vec![Value::Null];
    for call in &calls[1..] {
        nums.push(call.int(0));
        nums.sort();
        answers.push(nums[nums.len() - k].to_value());
    }
    answers
}
