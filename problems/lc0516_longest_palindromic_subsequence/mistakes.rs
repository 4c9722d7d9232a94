//! Wrong versions of LC 516. The note gives the reason for each.

use crate::kata::prelude::*;

/// Uses every pair of equal letters, and one more letter as the center.
pub fn pairs_up_the_letters(s: String) -> i32 {
    // Wrong: two pairs can both be used only if one lies inside the other.
    let paired: usize = ('a'..='z').map(|letter| s.matches(letter).count() / 2 * 2).sum();
    (paired + 1).min(s.len()) as i32
}

/// Moves both ends in, whether or not they match.
pub fn mismatch_drops_both(s: String) -> i32 {
    let mut rest = s.as_bytes();
    let mut length = 0;
    while let [first, inside @ .., last] = rest {
        length += if first == last { 2 } else { 0 };
        rest = inside; // Wrong: after a mismatch, either end may still pair with a letter inside.
    }
    length + rest.len() as i32
}

/// Fills the table with the start rising.
pub fn filled_from_the_top(s: String) -> i32 {
    let (letters, n) = (s.as_bytes(), s.len());
    let mut longest = vec![vec![0; n]; n];
    // Wrong: row i reads row i + 1, which is still all 0.
    for i in 0..n {
        longest[i][i] = 1;
        for j in i + 1..n {
            longest[i][j] = match letters[i] == letters[j] {
                true => longest[i + 1][j - 1] + 2,
                false => longest[i + 1][j].max(longest[i][j - 1]),
            };
        }
    }
    longest[0][n - 1]
}

/// The recurrence as it stands.
pub fn recurses_without_a_memo(s: String) -> i32 {
    fn longest(part: &[u8]) -> i32 {
        step();
        match part {
            [first, inside @ .., last] if first == last => longest(inside) + 2,
            // Wrong: both calls go on to solve the same inside.
            [_, .., _] => longest(&part[1..]).max(longest(&part[..part.len() - 1])),
            _ => part.len() as i32,
        }
    }
    longest(s.as_bytes())
}
