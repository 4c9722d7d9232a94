//! Calls that keep a cache full, so that the order of use matters.

use crate::kata::prelude::*;

/// A few more keys than places, so that hits, updates and evictions all keep happening.
pub fn crowded(rng: &mut Rng) -> Vec<Vec<Call>> {
    let session = |round: i32| {
        let capacity = 1 + round % 5;
        let mut calls = vec![call("new", &[capacity])];
        calls.extend((0..6 + round / 8).map(|_| random_call(rng, capacity + 1, 9)));
        calls.extend((0..=capacity + 1).map(|key| call("get", &[key])));
        calls
    };
    (0..200).map(session).collect()
}

/// Hits all over the largest cache, where a search of the order costs most.
pub fn full_cache(rng: &mut Rng) -> Vec<Vec<Call>> {
    let mut calls = vec![call("new", &[3000])];
    calls.extend((0..3000).map(|key| call("put", &[key, key])));
    calls.extend((0..30_000).map(|_| random_call(rng, 3500, 100_000)));
    vec![calls]
}

fn random_call(rng: &mut Rng, max_key: i32, max_value: i32) -> Call {
    let key = rng.range(0..=max_key);
    if rng.chance(50) { call("get", &[key]) } else { call("put", &[key, rng.range(0..=max_value)]) }
}

/// Puts the keys 0 to 10,000 round and round, each as its own value, then gets the `asked`.
pub fn round_robin(puts: i32, asked: &[i32]) -> Vec<Call> {
    let puts = (0..puts).map(|turn| call("put", &[turn % 10_001, turn % 10_001]));
    let gets = asked.iter().map(|&key| call("get", &[key]));
    [call("new", &[3000])].into_iter().chain(puts).chain(gets).collect()
}

/// The answers to `round_robin`: nothing for the constructor and the puts, then the `found`.
pub fn after_puts(puts: usize, found: &[i64]) -> Vec<Value> {
    let found = found.iter().map(|&value| Value::Int(value));
    std::iter::repeat_n(Value::Null, puts + 1).chain(found).collect()
}
