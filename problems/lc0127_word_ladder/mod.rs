//! # 127. Word Ladder
//!
//! Words are nodes and one-letter changes are edges, so BFS reaches the end by a shortest ladder.

#[path = "../../tests/cases/lc0127_word_ladder.rs"]
mod cases;
mod inputs;
mod mistakes;
mod solution;
mod trace;

use crate::kata::prelude::*;

problem! {
    fn ladder_length(begin_word: String, end_word: String, word_list: Vec<String>) -> i32,
    limits: [text(1..=10, LOWER), text(1..=10, LOWER), list(1..=5000, any())],
    requires: inputs::distinct_words_of_one_length,
    small_inputs: inputs::small,
    large_inputs: inputs::large,
    time: "O(n·L²)",
    oracle: shortest_of_all_pairs,
    trace: trace::draw;

    mistakes {
        counts_the_changes: ladder_counts_both_ends => "1";
        end_word_need_not_be_listed: end_word_must_be_in_the_list => "2";
        scans_the_list_for_neighbors: every_word_over_four_letters => TOO_SLOW;
    }
}

fn shortest_of_all_pairs(begin_word: String, end_word: String, mut words: Vec<String>) -> i32 {
    words.insert(0, begin_word);
    let mut edges = graphs::complete(words.len() as i32, graphs::Kind::Undirected);
    edges.retain(|edge| inputs::one_apart(&words[edge[0] as usize], &words[edge[1] as usize]));
    let distances = graphs::distances(words.len(), &edges, graphs::Kind::Undirected);
    let end = words.iter().position(|word| *word == end_word);
    end.and_then(|end| distances[0][end]).map_or(0, |changes| changes + 1)
}
