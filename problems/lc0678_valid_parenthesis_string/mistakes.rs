//! Wrong versions of LC 678. The note gives the reason for each.

use crate::kata::prelude::*;

/// Asks only that the final range holds zero.
pub fn low_goes_negative(s: String) -> bool {
    let mut low = 0;
    let mut high = 0;
    for c in s.chars() {
        low += if c == '(' { 1 } else { -1 };
        high += if c == ')' { -1 } else { 1 };
        if high < 0 {
            return false;
        }
        // Wrong: a negative `low` is kept, and cancels a later bracket.
    }
    low <= 0
}

/// Looks at both counters after the loop.
pub fn high_checked_at_the_end(s: String) -> bool {
    let mut low = 0;
    let mut high = 0;
    for c in s.chars() {
        low += if c == '(' { 1 } else { -1 };
        high += if c == ')' { -1 } else { 1 };
        low = low.max(0);
    }
    low == 0 && high >= 0 // Wrong: `high` may have been negative on the way.
}

/// Backtracks over the three meanings of each star.
pub fn tries_every_star(s: String) -> bool {
    fn is_valid(rest: &[u8], open: i32) -> bool {
        step();
        match rest {
            _ if open < 0 => false,
            [] => open == 0,
            [b'(', rest @ ..] => is_valid(rest, open + 1),
            [b')', rest @ ..] => is_valid(rest, open - 1),
            // Wrong: many choices lead to the same index and count.
            [_, rest @ ..] => (open - 1..=open + 1).any(|open| is_valid(rest, open)),
        }
    }
    is_valid(s.as_bytes(), 0)
}
