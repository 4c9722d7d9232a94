//! # 1143. Longest Common Subsequence
//!
//! Two prefixes either end in the same letter, which pairs up, or one of the two last letters is
//! spare.

#[path = "../../tests/cases/lc1143_longest_common_subsequence.rs"]
mod cases;
mod full_table;
mod inputs;
pub mod mistakes;
mod solution;
mod spellings;
mod trace;

use crate::kata::prelude::*;

problem! {
    fn longest_common_subsequence(text1: String, text2: String) -> i32,
    limits: [text(1..=1000, LOWER), text(1..=1000, LOWER)],
    second_version: full_table::Solution::longest_common_subsequence,
    time: "O(m·n)",
    oracle: try_every_subsequence,
    small_inputs: inputs::small,
    large_inputs: inputs::large,
    trace: trace::draw;

    mistakes {
        resets_on_mismatch: subsequence_may_skip_a_letter => 1, spellings::RESET;
        match_reuses_letter: letter_of_text2_is_used_once => 2;
        overwritten_diagonal: letter_of_text1_is_used_once => 2, spellings::OVERWRITTEN;
        greedy_scan: first_match_is_not_the_best => 1, spellings::GREEDY;
    }
}

/// Bit i of `kept` says whether letter i of `text1` stays.
fn try_every_subsequence(text1: String, text2: String) -> i32 {
    let is_in_text2 = |kept: &u32| {
        let mut rest = text2.bytes();
        text1.bytes().enumerate().all(|(i, letter)| kept >> i & 1 == 0 || rest.any(|b| b == letter))
    };
    (0..1 << text1.len()).filter(is_in_text2).map(u32::count_ones).fold(0, u32::max) as i32
}
