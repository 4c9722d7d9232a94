//! # 516. Longest Palindromic Subsequence
//!
//! Equal ends wrap the best of the inside; of unequal ends, at least one has to go.

#[path = "../../tests/cases/lc0516_longest_palindromic_subsequence.rs"]
mod cases;
mod mistakes;
mod solution;
mod trace;

use crate::kata::prelude::*;

problem! {
    fn longest_palindrome_subseq(s: String) -> i32,
    limits: [text(1..=1000, LOWER).small(9)],
    adjust: strings::plant_palindrome,
    large_inputs: strings::long_palindromes,
    time: "O(n²)",
    oracle: try_every_subsequence,
    trace: trace::draw;

    mistakes {
        pairs_up_the_letters: order_cannot_change => "3";
        mismatch_drops_both: either_of_two_letters_is_a_centre => "0";
        filled_from_the_top: centre_counts_once => "2";
        recurses_without_a_memo: alphabet_has_no_pair => TOO_SLOW;
    }
}

fn try_every_subsequence(s: String) -> i32 {
    let palindromes = sequence::every_subsequence(&s).filter(|part| strings::is_palindrome(part));
    palindromes.map(|part| part.len() as i32).fold(0, i32::max)
}
