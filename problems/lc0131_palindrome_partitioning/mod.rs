//! # 131. Palindrome Partitioning
//!
//! Choose a palindrome as the first part, and the rest of the string is the same problem.

#[path = "../../tests/cases/lc0131_palindrome_partitioning.rs"]
mod cases;
mod inputs;
mod mistakes;
mod solution;
mod trace;

use crate::kata::prelude::*;

problem! {
    fn partition(s: String) -> Vec<Vec<String>>,
    limits: [text(1..=16, LOWER).small(7)],
    adjust: strings::plant_palindrome,
    large_inputs: inputs::long_and_almost_palindromes,
    answer: ANY_ORDER,
    time: "O(n·2ⁿ)",
    oracle: test_every_split,
    trace: trace::draw;

    mistakes {
        stops_at_a_failure: longer_prefix_may_succeed => r#"[["a","b","a"]]"#;
        last_letter_left_out: one_letter_is_a_palindrome => "[]";
        compares_only_the_ends: equal_ends_are_not_enough => r#"[["a","a","b","a"],["a","aba"],["aa","b","a"],["aaba"]]"#;
    }
}

fn test_every_split(s: String) -> Vec<Vec<String>> {
    let mut partitions = Vec::new();
    for parts in sequence::every_split(&s) {
        if parts.iter().all(|part| strings::is_palindrome(part)) {
            partitions.push(parts.into_iter().map(String::from).collect());
        }
    }
    partitions
}
