//! # 295. Find Median from Data Stream
//!
//! The median sits where the lower half meets the upper half, and a heap keeps each side's edge.

#[path = "../../tests/cases/lc0295_find_median_from_data_stream.rs"]
mod cases;
mod inputs;
mod mistakes;
mod solution;
mod trace;

use crate::kata::prelude::*;

problem! {
    struct MedianFinder {
        fn new();
        fn add_num(num: i32);
        fn find_median() -> f64;
    },
    limits: [calls(50_000)
        .of("new", [])
        .of("add_num", [int(-100_000..=100_000)])
        .of("find_median", [])],
    requires: inputs::never_asked_while_empty,
    adjust: inputs::add_first,
    large_inputs: inputs::long_streams,
    time: "O(log n)",
    oracle: sort_for_each_question,
    trace: trace::draw;

    mistakes {
        sorts_every_time: full_size_asks_after_every_number => TOO_SLOW;
        balances_sizes_only: large_number_belongs_in_the_upper_half => "[null,null,null,null,1.0]";
        never_rebalances: falling_numbers_move_the_middle => "[null,null,null,1.0]";
        indexes_one_heap: heap_is_not_a_sorted_list => "[null,null,null,null,1.0]";
        integer_division: median_may_be_a_half => "[null,null,null,0.0]";
    }
}

fn sort_for_each_question(calls: Vec<Call>) -> Vec<Value> {
    let mut nums = Vec::new();
    let answer = |call: &Call| match call.method.as_str() {
        "add_num" => {
            nums.push(call.int(0));
            Value::Null
        }
        "find_median" => {
            nums.sort();
            Value::Float(f64::from(nums[(nums.len() - 1) / 2] + nums[nums.len() / 2]) / 2.0)
        }
        _ => Value::Null,
    };
    calls.iter().map(answer).collect()
}
