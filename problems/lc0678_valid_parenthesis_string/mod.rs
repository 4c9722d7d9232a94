//! # 678. Valid Parenthesis String
//!
//! The possible numbers of open brackets form a range, so two counters stand for every choice.

#[path = "../../tests/cases/lc0678_valid_parenthesis_string.rs"]
mod cases;
mod inputs;
mod mistakes;
mod solution;
mod trace;

use crate::kata::prelude::*;

problem! {
    fn check_valid_string(s: String) -> bool,
    limits: [text(1..=100, "()*")],
    small_inputs: inputs::short_and_nearly_valid,
    large_inputs: inputs::many_stars,
    time: "O(n)",
    oracle: parse_every_substring,
    trace: trace::draw;

    mistakes {
        low_goes_negative: star_cannot_close_a_later_bracket => "true";
        high_checked_at_the_end: star_cannot_open_an_earlier_bracket => "true";
        tries_every_star: stars_before_an_unclosed_bracket => TOO_SLOW;
    }
}

/// A valid substring starts with an empty star, or with a bracket that some later character closes.
fn parse_every_substring(s: String) -> bool {
    let s = s.as_bytes();
    let mut valid = vec![vec![true; s.len() + 1]; s.len() + 1];
    for start in (0..s.len()).rev() {
        for end in start + 1..=s.len() {
            let is_skipped = s[start] == b'*' && valid[start + 1][end];
            let is_closed = (start + 1..end)
                .any(|close| s[close] != b'(' && valid[start + 1][close] && valid[close + 1][end]);
            valid[start][end] = is_skipped || (s[start] != b')' && is_closed);
        }
    }
    valid[0][s.len()]
}
