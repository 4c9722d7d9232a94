//! # 981. Time Based Key-Value Store
//!
//! Timestamps only increase, so appending keeps each key's history sorted for binary search.

#[path = "../../tests/cases/lc0981_time_based_key_value_store.rs"]
mod cases;
mod inputs;
mod mistakes;
mod solution;
mod trace;

use crate::kata::prelude::*;

problem! {
    struct TimeMap {
        fn new();
        fn set(key: String, value: String, timestamp: i32);
        fn get(key: String, timestamp: i32) -> String;
    },
    limits: [calls(200_000)
        .of("new", [])
        .of("set", [word(), word(), int(1..=inputs::LATEST)])
        .of("get", [word(), int(1..=inputs::LATEST)])],
    requires: inputs::sets_move_forward,
    adjust: inputs::put_in_order,
    small_inputs: inputs::every_moment,
    time: "O(log n)",
    oracle: read_every_earlier_call,
    trace: trace::draw;

    mistakes {
        excludes_the_same_time: value_is_there_at_its_own_time => r#"[null,null,""]"#;
        index_wraps_around: nothing_is_there_before_the_first_set => r#"[null,null,"x"]"#;
        needs_the_exact_time: value_lasts_after_its_time => r#"[null,null,""]"#;
        scans_the_history: full_size_asks_all_over_one_history => TOO_SLOW;
    }
}

fn word() -> Limit {
    text(1..=100, "abcdefghijklmnopqrstuvwxyz0123456789")
}

fn read_every_earlier_call(calls: Vec<Call>) -> Vec<Value> {
    let mut answers = Vec::new();
    for (at, call) in calls.iter().enumerate() {
        if call.method != "get" {
            answers.push(Value::Null);
            continue;
        }
        let sets = calls[..at].iter().filter(|set| set.method == "set");
        let in_time = sets.filter(|set| set.args[0] == call.args[0] && set.int(2) <= call.int(1));
        let latest = in_time.max_by_key(|set| set.int(2));
        answers.push(Value::Text(latest.map_or(String::new(), |set| set.text(1))));
    }
    answers
}
