//! # 242. Valid Anagram
//!
//! Without its order, a word is only its letter counts.

#[path = "../../tests/cases/lc0242_valid_anagram.rs"]
mod cases;
mod inputs;
mod mistakes;
mod solution;
mod trace;

use crate::kata::prelude::*;

problem! {
    fn is_anagram(s: String, t: String) -> bool,
    limits: [text(1..=50_000, LOWER), text(1..=50_000, LOWER)],
    adjust: inputs::shuffle_and_maybe_spoil,
    small_inputs: inputs::short_collisions,
    large_inputs: inputs::long_collisions,
    time: "O(n)",
    oracle: sort_both,
    trace: trace::draw;

    mistakes {
        compares_sets: repeats_of_a_letter_count => true;
        checks_one_direction: first_word_may_have_letters_to_spare => true;
        sum_of_codes: equal_letter_sums_are_not_enough => true;
    }
}

fn sort_both(s: String, t: String) -> bool {
    let mut s = s.into_bytes();
    let mut t = t.into_bytes();
    s.sort();
    t.sort();
    s == t
}
