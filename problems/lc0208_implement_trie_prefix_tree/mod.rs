//! # 208. Implement Trie (Prefix Tree)
//!
//! Words with a common prefix share one path, so a query costs its own length and no more.

#[path = "../../tests/cases/lc0208_implement_trie_prefix_tree.rs"]
mod cases;
mod inputs;
mod mistakes;
mod solution;
mod trace;

use crate::kata::prelude::*;

problem! {
    struct Trie {
        fn new();
        fn insert(word: String);
        fn search(word: String) -> bool;
        fn starts_with(prefix: String) -> bool;
    },
    neetcode: NeetCode::Class("PrefixTree"),
    limits: [calls(30_000)
        .of("new", [])
        .of("insert", [text(1..=2000, LOWER)])
        .of("search", [text(1..=2000, LOWER)])
        .of("starts_with", [text(1..=2000, LOWER)])],
    small_inputs: inputs::small,
    large_inputs: inputs::large,
    time: "O(L)",
    oracle: scan_a_list,
    trace: trace::draw;

    mistakes {
        no_end_flag: prefix_is_not_a_word => "[null,null,true]";
        leaf_means_word: word_may_end_inside_another => "[null,null,null,false]";
        child_overwritten: word_may_end_inside_another => "[null,null,null,false]";
        lookup_creates_nodes: asking_stores_nothing => "[null,false,true]";
    }
}

fn scan_a_list(calls: Vec<Call>) -> Vec<Value> {
    let mut words: Vec<String> = Vec::new();
    let answer = |call: &Call| match call.method.as_str() {
        "new" => Value::Null,
        "insert" => {
            words.push(call.text(0));
            Value::Null
        }
        "search" => Value::Bool(words.iter().any(|word| *word == call.text(0))),
        _ => Value::Bool(words.iter().any(|word| word.starts_with(&call.text(0)))),
    };
    calls.iter().map(answer).collect()
}
