//! # 211. Design Add and Search Words Data Structure
//!
//! In a trie a dot stands only for the letters that really follow, and each is tried in turn.

#[path = "../../tests/cases/lc0211_design_add_and_search_words_data_structure.rs"]
mod cases;
mod inputs;
mod mistakes;
mod solution;
mod trace;

use crate::kata::prelude::*;

problem! {
    struct WordDictionary {
        fn new();
        fn add_word(word: String);
        fn search(word: String) -> bool;
    },
    limits: [calls(10_000)
        .of("new", [])
        .of("add_word", [text(1..=25, LOWER)])
        .of("search", [text(1..=25, ".abcdefghijklmnopqrstuvwxyz").few_letters("a.b")])],
    requires: inputs::has_few_dots,
    adjust: inputs::keep_two_dots,
    small_inputs: inputs::small,
    large_inputs: inputs::large,
    time: "O(26^dots·L)",
    oracle: compare_with_every_word,
    trace: trace::draw;

    mistakes {
        first_child_decides: dot_must_try_the_next_child => "[null,null,null,false]";
        end_flag_ignored: prefix_is_not_a_match => "[null,null,true]";
        failed_dot_skipped: dot_cannot_be_left_over => "[null,null,true]";
        last_dot_always_matches: dot_needs_a_letter => "[null,true]";
    }
}

fn compare_with_every_word(calls: Vec<Call>) -> Vec<Value> {
    let answer = |(at, call): (usize, &Call)| {
        if call.method != "search" {
            return Value::Null;
        }
        let pattern = call.text(0);
        let mut words =
            calls[1..at].iter().filter(|call| call.method != "search").map(|call| call.text(0));
        Value::Bool(words.any(|word| {
            word.len() == pattern.len()
                && word.chars().zip(pattern.chars()).all(|(a, b)| a == b || b == '.')
        }))
    };
    calls.iter().enumerate().map(answer).collect()
}
