//! # 72. Edit Distance
//!
//! The last letters are paired, or one is deleted, or one is inserted: three neighbours in a table.

#[path = "../../tests/cases/lc0072_edit_distance.rs"]
mod cases;
mod inputs;
mod mistakes;
mod solution;
mod trace;

use crate::kata::prelude::*;

use std::collections::HashSet;

problem! {
    fn min_distance(word1: String, word2: String) -> i32,
    limits: [text(0..=500, LOWER).small(7), text(0..=500, LOWER).small(7)],
    adjust: strings::make_alike,
    large_inputs: inputs::far_out_of_step,
    time: "O(m·n)",
    oracle: try_every_pairing,
    trace: trace::draw;

    mistakes {
        longer_minus_common: swap_costs_two => "1";
        empty_prefix_is_free: empty_word_is_built_by_inserts => "0";
        match_frees_every_move: repeated_letter_must_be_inserted => "0";
        no_replace: replacement_is_one_edit => "2";
        recurses_without_a_memo: full_size_with_nothing_shared => TOO_SLOW;
    }
}

/// Keeps equally many letters of each word, replaces those that differ, and pays for all the rest.
fn try_every_pairing(word1: String, word2: String) -> i32 {
    let targets: HashSet<String> = sequence::every_subsequence(&word2).collect();
    let mut fewest = usize::MAX;
    for kept in sequence::every_subsequence(&word1).collect::<HashSet<String>>() {
        for target in targets.iter().filter(|target| target.len() == kept.len()) {
            let replaced = kept.bytes().zip(target.bytes()).filter(|(a, b)| a != b).count();
            fewest = fewest.min(word1.len() + word2.len() - 2 * kept.len() + replaced);
        }
    }
    fewest as i32
}
