//! # 212. Word Search II
//!
//! A path is worth extending only while it spells a prefix of some word that is still to be found,
//! which a trie tells in one step.

#[path = "../../tests/cases/lc0212_word_search_ii.rs"]
mod cases;
mod inputs;
mod mistakes;
mod solution;
mod trace;

use crate::kata::prelude::*;

problem! {
    fn find_words(board: Vec<Vec<char>>, words: Vec<String>) -> Vec<String>,
    limits: [matrix(1..=12, letter(LOWER)), list(1..=30_000, text(1..=10, LOWER)).distinct()],
    answer: ANY_ORDER,
    small_inputs: inputs::small,
    large_inputs: inputs::large,
    time: "O(m·n·3^L)",
    oracle: match_each_word,
    trace: trace::draw;

    mistakes {
        one_search_for_each_word: shared_prefix_is_walked_once => TOO_SLOW;
        stops_at_a_word: word_may_continue_into_another => r#"["a"]"#;
        reported_for_each_path: word_with_two_paths_is_listed_once => r#"["a","a"]"#;
        pruned_with_children: longer_word_may_be_elsewhere => r#"["a"]"#;
    }
}

fn match_each_word(board: Vec<Vec<char>>, mut words: Vec<String>) -> Vec<String> {
    words.retain(|word| boards::longest_match(&board, word).len() == word.len());
    words
}
