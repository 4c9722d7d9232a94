//! # 295. Find Median from Data Stream
//!
//! The median sits where the lower half meets the upper half, and a heap keeps each side's edge.

#[path = "../../tests/cases/lc0295_find_median_from_data_stream.rs"]
mod cases;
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
    requires: never_asked_while_empty,
    adjust: add_first,
    large_inputs: long_streams,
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

fn never_asked_while_empty(calls: Vec<Call>) -> Result<(), String> {
    let asks_first = calls.get(1).is_some_and(|call| call.method == "find_median");
    require(!asks_first, "a number must be added before the first findMedian")
}

fn add_first(rng: &mut Rng, mut calls: Vec<Call>) -> Vec<Call> {
    if let Some(first) = calls.get_mut(1).filter(|call| call.method == "find_median") {
        *first = call("add_num", &[rng.range(-2..=2)]);
    }
    calls
}

/// Asks after every number; then asks as often as it can about a large, unsorted store; then
/// asks once, when a later wave of numbers has made an early extreme the middle.
fn long_streams(rng: &mut Rng) -> Vec<Vec<Call>> {
    let nums = rng.list(24_999, -100_000..=100_000);
    let mut asks_at_the_end = vec![call("new", &[])];
    asks_at_the_end.extend(nums.iter().map(|&num| call("add_num", &[num])));
    asks_at_the_end.resize(50_000, call("find_median", &[]));
    let waves = [rng.list(25_000, -100_000..=0), rng.list(24_997, 1..=100_000)].concat();
    let mut drifts = vec![call("new", &[])];
    drifts.extend(waves.iter().map(|&num| call("add_num", &[num])));
    drifts.push(call("find_median", &[]));
    vec![ask_after_each(nums), asks_at_the_end, drifts]
}

fn ask_after_each(nums: impl IntoIterator<Item = i32>) -> Vec<Call> {
    let rounds =
        nums.into_iter().flat_map(|num| [call("add_num", &[num]), call("find_median", &[])]);
    std::iter::once(call("new", &[])).chain(rounds).collect()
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
