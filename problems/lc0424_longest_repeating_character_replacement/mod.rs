//! # 424. Longest Repeating Character Replacement
//!
//! A window costs its length minus the count of its most frequent letter, so only a new record
//! count lets it grow.

#[path = "../../tests/cases/lc0424_longest_repeating_character_replacement.rs"]
mod cases;
mod inputs;
mod mistakes;
mod solution;
mod trace;

use crate::kata::prelude::*;

problem! {
    fn character_replacement(s: String, k: i32) -> i32,
    limits: [text(1..=100_000, UPPER).small(10), int(0..=100_000).few(&[0, 1, 2])],
    requires: |s: String, k: i32| within("k", k, 0..=s.len() as i32),
    adjust: inputs::pick_a_budget,
    large_inputs: inputs::large,
    time: "O(n)",
    oracle: try_every_stretch_and_letter,
    trace: trace::draw;

    mistakes {
        keeps_the_first_letter: first_letter_may_be_the_one_to_change => 2;
        counts_kinds_of_letter: each_copy_costs_a_change => 4;
        count_never_falls: letter_that_left_no_longer_counts => 2;
        every_start: full_size_with_a_large_budget => TOO_SLOW;
    }
}

fn try_every_stretch_and_letter(s: String, k: i32) -> i32 {
    let is_affordable = |part: &[u8]| {
        part.iter().any(|kept| part.iter().filter(|&other| other != kept).count() <= k as usize)
    };
    (1..=s.len()).rfind(|&length| s.as_bytes().windows(length).any(is_affordable)).unwrap_or(0)
        as i32
}
