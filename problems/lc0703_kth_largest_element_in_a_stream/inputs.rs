//! Streams whose k fits the first values.

use crate::kata::prelude::*;

pub fn first_add_has_an_answer(calls: Vec<Call>) -> Result<(), String> {
    let nums: Vec<i32> = calls[0].argument(1);
    within("k", calls[0].int(0), 1..=nums.len() as i32 + 1)
}

pub fn fit_k(_: &mut Rng, mut calls: Vec<Call>) -> Vec<Call> {
    let nums: Vec<i32> = calls[0].argument(1);
    let k = (calls[0].int(0) - 1) % (nums.len() as i32 + 1) + 1;
    calls[0].args[0] = k.to_value();
    calls
}

/// The largest k, one in the middle, and the smallest.
pub fn long_streams(rng: &mut Rng) -> Vec<Vec<Call>> {
    let mut streams = Vec::new();
    for k in [10_001, 5000, 1] {
        let nums = rng.list(10_000, -10_000..=10_000);
        streams.push(stream(k, nums, rng.list(9999, -10_000..=10_000)));
    }
    streams
}

pub fn stream(k: i32, nums: Vec<i32>, added: Vec<i32>) -> Vec<Call> {
    let mut calls = vec![Call { method: "new".into(), args: vec![k.to_value(), nums.to_value()] }];
    calls.extend(added.into_iter().map(|val| call("add", &[val])));
    calls
}
