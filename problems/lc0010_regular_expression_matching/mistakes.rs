//! Wrong versions of LC 10. The note gives the reason for each.

use crate::kata::prelude::*;

/// Drops a starred element only when it no longer matches.
pub fn star_takes_all_it_can(s: String, p: String) -> bool {
    let s = s.as_bytes();
    let p = p.as_bytes();
    let mut dp = vec![vec![false; p.len() + 1]; s.len() + 1];
    dp[s.len()][p.len()] = true;
    for i in (0..=s.len()).rev() {
        for j in (0..p.len()).rev() {
            let first = i < s.len() && (p[j] == s[i] || p[j] == b'.');
            dp[i][j] = if p.get(j + 1) == Some(&b'*') {
                // Wrong: the rest of the pattern may need this letter.
                if first { dp[i + 1][j] } else { dp[i][j + 2] }
            } else {
                first && dp[i + 1][j + 1]
            };
        }
    }
    dp[0][0]
}

/// Lets the empty text match only the empty pattern.
pub fn stops_when_the_text_ends(s: String, p: String) -> bool {
    let s = s.as_bytes();
    let p = p.as_bytes();
    let mut dp = vec![vec![false; p.len() + 1]; s.len() + 1];
    dp[s.len()][p.len()] = true;
    // Wrong: starred elements match the empty text too.
    for i in (0..s.len()).rev() {
        for j in (0..p.len()).rev() {
            let first = i < s.len() && (p[j] == s[i] || p[j] == b'.');
            dp[i][j] = if p.get(j + 1) == Some(&b'*') {
                dp[i][j + 2] || (first && dp[i + 1][j])
            } else {
                first && dp[i + 1][j + 1]
            };
        }
    }
    dp[0][0]
}

/// Reads the star as a wildcard.
pub fn star_matches_any_letter(s: String, p: String) -> bool {
    let s = s.as_bytes();
    let p = p.as_bytes();
    let mut dp = vec![vec![false; p.len() + 1]; s.len() + 1];
    dp[s.len()][p.len()] = true;
    for i in (0..=s.len()).rev() {
        for j in (0..p.len()).rev() {
            let first = i < s.len() && (p[j] == s[i] || p[j] == b'.');
            dp[i][j] = if p.get(j + 1) == Some(&b'*') {
                // Wrong: the letter must match the element before the star.
                dp[i][j + 2] || (i < s.len() && dp[i + 1][j])
            } else {
                first && dp[i + 1][j + 1]
            };
        }
    }
    dp[0][0]
}

/// The recurrence as it stands.
pub fn recurses_without_a_memo(s: String, p: String) -> bool {
    fn fits(s: &[u8], p: &[u8]) -> bool {
        step();
        if p.is_empty() {
            return s.is_empty();
        }
        let first = !s.is_empty() && (p[0] == s[0] || p[0] == b'.');
        if p.get(1) == Some(&b'*') {
            // Wrong: many ways to share letters among the stars lead to the same suffixes.
            return fits(s, &p[2..]) || (first && fits(&s[1..], p));
        }
        first && fits(&s[1..], &p[1..])
    }
    fits(s.as_bytes(), p.as_bytes())
}
