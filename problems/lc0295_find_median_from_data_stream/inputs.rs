//! Streams that add a number before they ask for a median.

use crate::kata::prelude::*;

pub fn never_asked_while_empty(calls: Vec<Call>) -> Result<(), String> {
    let asks_first = calls.get(1).is_some_and(|call| call.method == "find_median");
    require(!asks_first, "a number must be added before the first findMedian")
}

pub fn add_first(rng: &mut Rng, mut calls: Vec<Call>) -> Vec<Call> {
    if let Some(first) = calls.get_mut(1).filter(|call| call.method == "find_median") {
        *first = call("add_num", &[rng.range(-2..=2)]);
    }
    calls
}

/// Asks after every number; then asks as often as it can about a large, unsorted store; then
/// asks once, when a later wave of numbers has made an early extreme the middle.
pub fn long_streams(rng: &mut Rng) -> Vec<Vec<Call>> {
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

pub fn ask_after_each(nums: impl IntoIterator<Item = i32>) -> Vec<Call> {
    let rounds =
        nums.into_iter().flat_map(|num| [call("add_num", &[num]), call("find_median", &[])]);
    std::iter::once(call("new", &[])).chain(rounds).collect()
}
