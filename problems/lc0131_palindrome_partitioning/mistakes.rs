//! Wrong versions of LC 131. The note gives the reason for each.

use crate::kata::prelude::*;

use strings::is_palindrome;

/// Gives up on a start at its first prefix that is no palindrome.
pub fn stops_at_a_failure(s: String) -> Vec<Vec<String>> {
    // Wrong: a longer prefix may be one.
    search(&s, |rest| (1..=rest.len()).take_while(|&end| is_palindrome(&rest[..end])).collect())
}

/// Mixes a slice's exclusive end with a range of indices.
pub fn last_letter_left_out(s: String) -> Vec<Vec<String>> {
    // Wrong: no part reaches the end of the string.
    search(&s, |rest| (1..rest.len()).filter(|&end| is_palindrome(&rest[..end])).collect())
}

/// Fills the table of palindromes without looking inside.
pub fn compares_only_the_ends(s: String) -> Vec<Vec<String>> {
    // Wrong: the letters between must be a palindrome too.
    search(&s, |rest| (1..=rest.len()).filter(|&end| rest[..1] == rest[end - 1..end]).collect())
}

/// The solution, with `ends` for the places where the first part of the rest may end.
fn search(rest: &str, ends: fn(&str) -> Vec<usize>) -> Vec<Vec<String>> {
    if rest.is_empty() {
        return vec![Vec::new()];
    }
    let mut all = Vec::new();
    for end in ends(rest) {
        for mut parts in search(&rest[end..], ends) {
            parts.insert(0, rest[..end].to_string());
            all.push(parts);
        }
    }
    all
}
