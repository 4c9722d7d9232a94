//! # 155. Min Stack
//!
//! Nothing under an entry changes while it is there, so the entry can store the minimum up to it.

#[path = "../../tests/cases/lc0155_min_stack.rs"]
mod cases;
mod inputs;
mod mistakes;
mod solution;
mod trace;

use crate::kata::prelude::*;

problem! {
    struct MinStack {
        fn new();
        fn push(val: i32);
        fn pop();
        fn top() -> i32;
        fn get_min() -> i32;
    },
    limits: [calls(30_000)
        .of("new", [])
        .of("push", [int(i32::MIN..=i32::MAX)])
        .of("pop", [])
        .of("top", [])
        .of("get_min", [])],
    requires: inputs::only_push_while_empty,
    adjust: inputs::push_when_empty,
    small_inputs: inputs::asked_after_every_change,
    large_inputs: inputs::deep,
    time: "O(1)",
    oracle: search_for_each_minimum,
    trace: trace::draw;

    mistakes {
        one_minimum_for_all: pop_restores_the_earlier_minimum => "[null,null,null,null,0]";
        equal_minimum_not_pushed: repeated_minimum_survives_one_pop => PANICS;
        scans_for_the_minimum: full_size_asks_a_deep_stack => TOO_SLOW;
    }
}

fn search_for_each_minimum(calls: Vec<Call>) -> Vec<Value> {
    let mut values = Vec::new();
    let mut answers = Vec::new();
    for call in calls {
        let mut answer = Value::Null;
        match call.method.as_str() {
            "push" => values.push(call.int(0)),
            "pop" => values.truncate(values.len() - 1),
            "top" => answer = values.last().unwrap().to_value(),
            "get_min" => answer = values.iter().min().unwrap().to_value(),
            _ => {}
        }
        answers.push(answer);
    }
    answers
}
