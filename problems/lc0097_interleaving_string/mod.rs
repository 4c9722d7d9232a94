//! # 97. Interleaving String
//!
//! The letters used from s1 and from s2 fix the place in s3, so two indices are the state.

#[path = "../../tests/cases/lc0097_interleaving_string.rs"]
mod cases;
mod inputs;
mod mistakes;
mod solution;
mod trace;

use crate::kata::prelude::*;

problem! {
    fn is_interleave(s1: String, s2: String, s3: String) -> bool,
    limits: [
        text(0..=100, LOWER).few_letters("ab").small(4),
        text(0..=100, LOWER).few_letters("ab").small(4),
        text(0..=200, LOWER).few_letters("ab"),
    ],
    adjust: inputs::nearly_interleave,
    small_inputs: inputs::two_letters,
    large_inputs: inputs::long_ties,
    time: "O(m·n)",
    memory: "O(n)",
    oracle: try_every_deal,
    trace: trace::draw;

    mistakes {
        ties_go_to_s1: tie_may_belong_to_s2 => false;
        lengths_not_compared: s3_may_be_too_long => true;
        two_subsequence_checks: letter_cannot_serve_both => true;
        recurses_without_a_memo: full_size_fails_at_the_last_letter => TOO_SLOW;
    }
}

/// Deals the letters of s3 into two strings in every way.
fn try_every_deal(s1: String, s2: String, s3: String) -> bool {
    sequence::every_choice(s3.len()).filter(|first| first.len() == s1.len()).any(|first| {
        let others = (0..s3.len()).filter(|i| !first.contains(i));
        first.iter().map(|&i| &s3[i..=i]).collect::<String>() == s1
            && others.map(|i| &s3[i..=i]).collect::<String>() == s2
    })
}
