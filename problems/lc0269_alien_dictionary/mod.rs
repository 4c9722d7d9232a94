//! # 269. Alien Dictionary
//!
//! The first difference between two neighbouring words orders two letters, and nothing else orders
//! any. The alphabet is a topological order of those edges.

#[path = "../../tests/cases/lc0269_alien_dictionary.rs"]
mod cases;
mod inputs;
mod mistakes;
mod oracle;
mod solution;
mod trace;

use crate::kata::prelude::*;

problem! {
    fn alien_order(words: Vec<String>) -> String,
    neetcode: NeetCode::Method("foreign_dictionary"),
    limits: [list(1..=100, text(1..=100, LOWER))],
    adjust: inputs::usually_sort,
    small_inputs: inputs::small,
    large_inputs: inputs::large,
    time: "O(n·L)",
    oracle: oracle::choose_each_next_letter,
    accepts: oracle::sorts_the_words,
    symptom: oracle::symptom,
    trace: trace::draw;

    mistakes {
        every_difference_counts: only_the_first_difference_counts => r#""""#;
        prefix_unchecked: word_cannot_precede_its_prefix => r#""a""#;
        free_letters_lost: one_word_still_has_letters => r#""""#;
        repeated_edge_counted_twice: same_edge_may_come_twice => r#""""#;
        no_cycle_check: free_letter_does_not_excuse_a_cycle => r#""c""#;
    }
}
