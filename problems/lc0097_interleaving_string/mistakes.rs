//! Wrong versions of LC 97. The note gives the reason for each.

use crate::kata::prelude::*;

/// Merges with two pointers.
pub fn ties_go_to_s1(s1: String, s2: String, s3: String) -> bool {
    if s1.len() + s2.len() != s3.len() {
        return false;
    }
    let mut s1 = s1.chars().peekable();
    let mut s2 = s2.chars().peekable();
    // Wrong: when both have the letter, either may be the one to use.
    s3.chars().all(|letter| s1.next_if_eq(&letter).is_some() || s2.next_if_eq(&letter).is_some())
}

/// Fills the table at once.
pub fn lengths_not_compared(s1: String, s2: String, s3: String) -> bool {
    // Wrong: the lengths must add up, or the table reads too little of s3, or too much.
    let s1 = s1.as_bytes();
    let s2 = s2.as_bytes();
    let s3 = s3.as_bytes();
    let mut dp = vec![false; s2.len() + 1];
    for i in 0..=s1.len() {
        for j in 0..=s2.len() {
            let from_s1 = i > 0 && dp[j] && s1[i - 1] == s3[i + j - 1];
            let from_s2 = j > 0 && dp[j - 1] && s2[j - 1] == s3[i + j - 1];
            dp[j] = i + j == 0 || from_s1 || from_s2;
        }
    }
    dp[s2.len()]
}

/// Looks for each string in s3 alone.
pub fn two_subsequence_checks(s1: String, s2: String, s3: String) -> bool {
    if s1.len() + s2.len() != s3.len() {
        return false;
    }
    // Wrong: both searches may use the same letter of s3.
    strings::is_subsequence(&s1, &s3) && strings::is_subsequence(&s2, &s3)
}

/// The recurrence as it stands.
pub fn recurses_without_a_memo(s1: String, s2: String, s3: String) -> bool {
    fn forms(s1: &[u8], s2: &[u8], s3: &[u8]) -> bool {
        step();
        // Wrong: many orders of the same letters lead to the same suffixes.
        s3.is_empty()
            || (s1.first() == s3.first() && forms(&s1[1..], s2, &s3[1..]))
            || (s2.first() == s3.first() && forms(s1, &s2[1..], &s3[1..]))
    }
    s1.len() + s2.len() == s3.len() && forms(s1.as_bytes(), s2.as_bytes(), s3.as_bytes())
}
