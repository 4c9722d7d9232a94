//! # 125. Valid Palindrome
//!
//! Two pointers compare the letters and digits from both ends, so no cleaned copy is needed.

#[path = "../../tests/cases/lc0125_valid_palindrome.rs"]
mod cases;
mod inputs;
mod mistakes;
mod solution;
mod trace;

use crate::kata::prelude::*;

problem! {
    fn is_palindrome(s: String) -> bool,
    limits: [text(1..=200_000, PRINTABLE).few_letters("aA0,")],
    adjust: inputs::mirror_and_maybe_spoil,
    small_inputs: inputs::each_character,
    large_inputs: inputs::colliding_halves,
    time: "O(n)",
    oracle: clean_and_reverse,
    trace: trace::draw;

    mistakes {
        letters_only: digits_count => true;
        skips_without_a_bound: only_punctuation_is_a_palindrome => PANICS;
        keeps_underscore: underscore_is_punctuation => false;
        thirty_two_apart: digit_is_not_the_other_case_of_a_letter => true;
    }
}

fn clean_and_reverse(s: String) -> bool {
    let kept: String = s.to_lowercase().chars().filter(|&c| ALPHANUMERIC.contains(c)).collect();
    kept == kept.chars().rev().collect::<String>()
}
