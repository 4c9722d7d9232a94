//! # 125. Valid Palindrome
//!
//! Each character that counts has one mirror partner, and two pointers find it without a copy.

#[path = "../../tests/cases/lc0125_valid_palindrome.rs"]
mod cases;
mod mistakes;
mod solution;
mod trace;

use crate::kata::prelude::*;

problem! {
    fn is_palindrome(s: String) -> bool,
    limits: [text(1..=200_000, PRINTABLE).few_letters("aA0,")],
    adjust: mirror_and_maybe_spoil,
    small_inputs: each_character,
    oracle: clean_and_reverse,
    trace: trace::draw;

    mistakes {
        letters_only: digits_count => true;
        skips_without_a_bound: only_punctuation_is_a_palindrome => PANICS;
        keeps_underscore: underscore_is_punctuation => false;
        thirty_two_apart: digit_is_not_the_other_case_of_a_letter => true;
    }
}

/// Mirrors the characters that count, in either case, and leaves the punctuation where it is.
fn mirror_and_maybe_spoil(rng: &mut Rng, s: String) -> String {
    let mut s: Vec<char> = s.chars().collect();
    let kept: Vec<usize> = (0..s.len()).filter(|&i| s[i].is_ascii_alphanumeric()).collect();
    for (&left, &right) in kept.iter().zip(kept.iter().rev()).take(kept.len() / 2) {
        s[right] = rng.pick(&[s[left].to_ascii_lowercase(), s[left].to_ascii_uppercase()]);
    }
    if !kept.is_empty() && rng.chance(30) {
        s[rng.pick(&kept)] = rng.pick(&['q', '7']);
    }
    s.into_iter().collect()
}

/// Each character on each side, against a letter and against the code 32 away.
fn each_character(_: &mut Rng) -> Vec<String> {
    let partners = |code: u8| [b'm', code + 32].map(|other| (char::from(code), char::from(other)));
    let pairs = PRINTABLE.bytes().flat_map(partners).filter(|&(_, other)| other <= '~');
    pairs.flat_map(|(a, b)| [format!("{a}{b}"), format!("{b}{a}")]).collect()
}

fn clean_and_reverse(s: String) -> bool {
    let kept: String = s.to_lowercase().chars().filter(|&c| ALPHANUMERIC.contains(c)).collect();
    kept == kept.chars().rev().collect::<String>()
}
