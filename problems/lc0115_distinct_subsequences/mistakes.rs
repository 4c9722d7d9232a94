//! Wrong versions of LC 115. The note gives the reason for each.

use crate::kata::prelude::*;

/// Takes only the diagonal on a match.
pub fn match_must_be_used(s: String, t: String) -> i32 {
    let mut ways = vec![0; t.len() + 1];
    ways[0] = 1;
    for a in s.bytes() {
        for (j, _) in t.bytes().enumerate().rev().filter(|&(_, b)| a == b) {
            ways[j + 1] = ways[j]; // Wrong: forgets the copies that leave this letter out.
        }
    }
    ways[t.len()]
}

/// Updates the one row from the left.
pub fn row_runs_forward(s: String, t: String) -> i32 {
    let mut ways = vec![0_i32; t.len() + 1];
    ways[0] = 1;
    for a in s.bytes() {
        // Wrong: ways[j] may already have used this letter.
        for (j, _) in t.bytes().enumerate().filter(|&(_, b)| a == b) {
            ways[j + 1] = ways[j + 1].wrapping_add(ways[j]);
        }
    }
    ways[t.len()]
}

/// Seeds only the corner of the table.
pub fn empty_target_only_at_the_start(s: String, t: String) -> i32 {
    let mut ways = vec![0_i32; t.len() + 1];
    ways[0] = 1;
    for a in s.bytes() {
        for (j, _) in t.bytes().enumerate().rev().filter(|&(_, b)| a == b) {
            ways[j + 1] = ways[j + 1].wrapping_add(ways[j]);
        }
        ways[0] = 0; // Wrong: every prefix of s spells the empty string once.
    }
    ways[t.len()]
}

/// The recurrence as it stands.
pub fn recurses_without_a_memo(s: String, t: String) -> i32 {
    fn ways(s: &[u8], t: &[u8]) -> i32 {
        step();
        match (s.split_first(), t.split_first()) {
            (_, None) => 1,
            (None, _) => 0,
            // Wrong: finds the copies one at a time.
            (Some((a, s)), Some((b, rest))) => ways(s, t) + if a == b { ways(s, rest) } else { 0 },
        }
    }
    ways(s.as_bytes(), t.as_bytes())
}

/// The table of suffixes, with its two base cases in the other order.
pub fn end_of_s_tested_first(s: String, t: String) -> i32 {
    let mut ways = vec![0_i32; t.len() + 1]; // Wrong: an empty s still spells an empty t.
    for a in s.bytes().rev() {
        for (j, _) in t.bytes().enumerate().filter(|&(_, b)| a == b) {
            ways[j] = ways[j].wrapping_add(ways[j + 1]);
        }
        ways[t.len()] = 1;
    }
    ways[0]
}
