//! # 5. Longest Palindromic Substring
//!
//! A palindrome grows from its centre, and there are only 2n - 1 centres to grow from.

#[path = "../../tests/cases/lc0005_longest_palindromic_substring.rs"]
mod cases;
mod mistakes;
mod solution;
mod trace;

use crate::kata::prelude::*;

problem! {
    fn longest_palindrome(s: String) -> String,
    limits: [text(1..=1000, ALPHANUMERIC).few_letters("abA").small(12)],
    adjust: strings::plant_palindrome,
    large_inputs: strings::long_palindromes,
    time: "O(n²)",
    oracle: test_every_substring,
    accepts: any_longest,
    symptom: |_: String, got: String| format!("{} {}", got.len(), strings::is_palindrome(&got)),
    trace: trace::draw;

    mistakes {
        shared_with_the_reverse: mirrored_pieces_far_apart_are_no_palindrome => "\"ab\"";
        letter_centres_only: centre_may_be_a_gap => "\"a\"";
        one_centre_for_each_letter: run_of_three_has_a_letter_at_its_centre => "\"aa\"";
        table_filled_from_the_top: run_of_three_has_a_letter_at_its_centre => "\"aa\"";
    }
}

fn test_every_substring(s: String) -> String {
    let palindromes = strings::every_substring(&s).filter(|part| strings::is_palindrome(part));
    palindromes.last().unwrap_or_default().to_string()
}

fn any_longest(s: String, expected: String, got: String) -> Result<(), String> {
    require(s.contains(&got), "it is not a substring of s")?;
    require(strings::is_palindrome(&got), "it is not a palindrome")?;
    let lengths = format!("its length is {}, and the longest is {}", got.len(), expected.len());
    require(got.len() == expected.len(), lengths)
}
