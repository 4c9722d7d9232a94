//! # 647. Palindromic Substrings
//!
//! A palindrome is fixed by its centre and its width, so each step outward finds exactly one new
//! one.

#[path = "../../tests/cases/lc0647_palindromic_substrings.rs"]
mod cases;
mod mistakes;
mod solution;
mod trace;

use crate::kata::prelude::*;

problem! {
    fn count_substrings(s: String) -> i32,
    limits: [text(1..=1000, LOWER).small(12)],
    adjust: strings::plant_palindrome,
    large_inputs: strings::long_palindromes,
    time: "O(n²)",
    oracle: test_every_substring,
    trace: trace::draw;

    mistakes {
        letter_centres_only: equal_letters_count_apart_and_together => "2";
        grows_past_a_mismatch: equal_ends_are_not_enough => "5";
        one_for_each_centre: inner_palindrome_counts_too => "3";
        table_filled_from_the_top: inner_palindrome_counts_too => "3";
        counts_different_texts: equal_letters_count_apart_and_together => "2";
    }
}

fn test_every_substring(s: String) -> i32 {
    strings::every_substring(&s).filter(|part| strings::is_palindrome(part)).count() as i32
}
