//! # 146. LRU Cache
//!
//! A hash map finds a key's node, and a doubly linked list moves that node without a search.

#[path = "../../tests/cases/lc0146_lru_cache.rs"]
mod cases;
mod inputs;
mod mistakes;
mod solution;
mod trace;

use crate::kata::prelude::*;

problem! {
    struct LRUCache {
        fn new(capacity: i32);
        fn get(key: i32) -> i32;
        fn put(key: i32, value: i32);
    },
    limits: [calls(200_000)
        .of("new", [int(1..=3000).few(&[1, 2, 3])])
        .of("get", [int(0..=10_000)])
        .of("put", [int(0..=10_000), int(0..=100_000)])],
    small_inputs: inputs::crowded,
    large_inputs: inputs::full_cache,
    time: "O(1)",
    oracle: read_the_history,
    trace: trace::draw;

    mistakes {
        get_keeps_age: get_saves_a_key_from_eviction => "[null,null,null,10,null,-1]";
        update_keeps_age: update_saves_a_key_from_eviction => "[null,null,null,null,null,-1]";
        evicts_on_update: update_of_a_full_cache_evicts_nothing => "[null,null,null,null,-1]";
        evicted_key_stays_in_map: evicted_key_is_gone => "[null,null,null,10]";
        scans_for_the_oldest: every_put_evicts_from_the_largest_cache => TOO_SLOW;
    }
}

/// Keeps no cache: a key is there if fewer than `capacity` other keys were used since it was.
fn read_the_history(calls: Vec<Call>) -> Vec<Value> {
    let capacity = calls[0].int(0) as usize;
    let mut uses: Vec<(i32, i32)> = Vec::new();
    let mut answers = vec![Value::Null];
    for call in &calls[1..] {
        let key = call.int(0);
        if call.method == "put" {
            uses.push((key, call.int(1)));
            answers.push(Value::Null);
            continue;
        }
        let hit = uses.iter().rposition(|used| used.0 == key).filter(|&last| {
            let others: std::collections::BTreeSet<i32> =
                uses[last + 1..].iter().map(|used| used.0).collect();
            others.len() < capacity
        });
        let value = hit.map(|last| uses[last].1);
        uses.extend(value.map(|value| (key, value)));
        answers.push(Value::Int(value.unwrap_or(-1).into()));
    }
    answers
}
