//! # 139. Word Break
//!
//! What can follow a cut depends only on where it is, so each position is settled once.

#[path = "../../tests/cases/lc0139_word_break.rs"]
mod cases;
mod inputs;
mod mistakes;
mod solution;
mod trace;

use crate::kata::prelude::*;

problem! {
    fn word_break(s: String, word_dict: Vec<String>) -> bool,
    limits: [text(1..=300, LOWER), list(1..=1000, text(1..=20, LOWER)).distinct().small(5)],
    adjust: inputs::spell_from_the_words,
    small_inputs: inputs::overlapping_words,
    large_inputs: inputs::many_splits,
    time: "O(n²)",
    oracle: try_every_cut,
    trace: trace::draw;

    mistakes {
        longest_word_first: longest_word_may_strand_the_rest => "false";
        deletes_the_words: short_word_may_be_part_of_the_needed_one => "false";
        later_word_overwrites: one_fitting_word_is_enough => "false";
        recurses_without_a_memo: many_splits_all_fail_at_the_end => TOO_SLOW;
    }
}

fn try_every_cut(s: String, words: Vec<String>) -> bool {
    let is_word = |piece: &&str| words.iter().any(|word| word == piece);
    sequence::every_split(&s).any(|pieces| pieces.iter().all(is_word))
}
