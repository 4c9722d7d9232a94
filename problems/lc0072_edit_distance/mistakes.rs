//! Wrong versions of LC 72. The note gives the reason for each.

use crate::kata::prelude::*;

/// The last entry of a table whose border is `border` times the prefix's length.
/// `cell` takes whether the letters match, then the diagonal, above and left.
fn fill(word1: &str, word2: &str, border: i32, cell: fn(bool, i32, i32, i32) -> i32) -> i32 {
    let mut row: Vec<i32> = (0..=word2.len() as i32).map(|j| j * border).collect();
    for a in word1.bytes() {
        let mut diagonal = row[0];
        row[0] += border;
        for (j, b) in word2.bytes().enumerate() {
            (row[j + 1], diagonal) = (cell(a == b, diagonal, row[j + 1], row[j]), row[j + 1]);
        }
    }
    row[word2.len()]
}

/// Keeps a longest common subsequence, and pays once for each other letter of the longer word.
pub fn longer_minus_common(word1: String, word2: String) -> i32 {
    let common = fill(
        &word1,
        &word2,
        0,
        |same, diagonal, above, left| {
            if same { diagonal + 1 } else { above.max(left) }
        },
    );
    word1.len().max(word2.len()) as i32 - common // Wrong: the leftovers may not line up.
}

/// Leaves row 0 and column 0 as zeros.
pub fn empty_prefix_is_free(word1: String, word2: String) -> i32 {
    let border = 0; // Wrong: each letter against an empty prefix costs 1.
    fill(
        &word1,
        &word2,
        border,
        |same, diagonal, above, left| {
            if same { diagonal } else { 1 + diagonal.min(above).min(left) }
        },
    )
}

/// Adds the cost of a mismatch to the least of the three neighbors.
pub fn match_frees_every_move(word1: String, word2: String) -> i32 {
    fill(&word1, &word2, 1, |same, diagonal, above, left| {
        diagonal.min(above).min(left) + i32::from(!same) // Wrong: only the diagonal can be free.
    })
}

/// Reads two neighbors on a mismatch, as for a common subsequence.
pub fn no_replace(word1: String, word2: String) -> i32 {
    fill(&word1, &word2, 1, |same, diagonal, above, left| {
        if same { diagonal } else { 1 + above.min(left) } // Wrong: the diagonal is a move too.
    })
}

/// The recurrence as it stands.
pub fn recurses_without_a_memo(word1: String, word2: String) -> i32 {
    fn edits(a: &[u8], b: &[u8]) -> usize {
        step();
        match (a.split_last(), b.split_last()) {
            (Some((x, a)), Some((y, b))) if x == y => edits(a, b),
            // Wrong: the three calls go on to solve the same prefixes.
            (Some((_, p)), Some((_, q))) => 1 + edits(p, q).min(edits(p, b)).min(edits(a, q)),
            _ => a.len() + b.len(),
        }
    }
    edits(word1.as_bytes(), word2.as_bytes()) as i32
}
