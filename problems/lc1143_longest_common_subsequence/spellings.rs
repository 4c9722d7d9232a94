//! Other ways to write each mistake. Only the diagnosis uses them.

use super::mistakes::*;

type Version = fn(String, String) -> i32;

/// Reads the last entry, and not the best one.
pub const RESET: &[Version] = &[|a, b| {
    last_entry(&a, &b, |is_match, _, _, diagonal| if is_match { diagonal + 1 } else { 0 })
}];

pub const OVERWRITTEN: &[Version] = &[
    |a, b| overwritten_diagonal(b, a),
    |a, b| longer_first(a, b, overwritten_diagonal),
    |a, b| overwritten_diagonal(reversed(a), reversed(b)),
    |a, b| overwritten_diagonal(reversed(b), reversed(a)),
];

pub const GREEDY: &[Version] = &[
    |a, b| greedy_scan(b, a),
    |a, b| greedy_scan(a.clone(), b.clone()).max(greedy_scan(b, a)),
    |a, b| longer_first(b, a, |long, short| greedy_scan(short, long)),
    two_pointers,
    |a, b| two_pointers(b, a),
    |a, b| longer_first(a, b, two_pointers),
];

fn reversed(text: String) -> String {
    text.chars().rev().collect()
}

fn longer_first(a: String, b: String, solve: Version) -> i32 {
    if a.len() < b.len() { solve(b, a) } else { solve(a, b) }
}

/// Walks `scanned` once, and moves on in `wanted` only after a match.
fn two_pointers(scanned: String, wanted: String) -> i32 {
    let step =
        |found: usize, letter| found + usize::from(wanted.as_bytes().get(found) == Some(&letter));
    scanned.bytes().fold(0, step) as i32
}
