//! Wrong versions of LC 76. The note gives the reason for each.

use std::collections::BTreeSet;

use super::inputs::tight_windows;
use crate::kata::prelude::*;

/// Asks for each letter of `t` once.
pub fn ignores_repeats(s: String, t: String) -> String {
    let needed: BTreeSet<char> = t.chars().collect(); // Wrong: `t` may want several copies.
    shortest_window(&s, &String::from_iter(needed))
}

/// Counts every letter that occurs in `t` as progress.
pub fn counts_spare_copies(s: String, t: String) -> String {
    let need = counts(&t);
    let mut missing = t.len();
    let (letters, mut left, mut best) = (s.as_bytes(), 0, "");
    for right in 0..letters.len() {
        if need[letters[right] as usize] > 0 {
            missing -= 1; // Wrong: `need` never falls, so a spare copy counts too.
        }
        while missing == 0 {
            best = shorter(best, &s[left..=right]);
            if need[letters[left] as usize] > 0 {
                missing += 1;
            }
            left += 1;
        }
    }
    best.to_string()
}

/// Gives up one letter for each step of the right end.
pub fn shrinks_once(s: String, t: String) -> String {
    let mut need = counts(&t);
    let mut missing = t.len();
    let (letters, mut left, mut best) = (s.as_bytes(), 0, "");
    for right in 0..letters.len() {
        if need[letters[right] as usize] > 0 {
            missing -= 1;
        }
        need[letters[right] as usize] -= 1;
        // Wrong: `if` for `while`, so the window never gets shorter.
        if missing == 0 {
            best = shorter(best, &s[left..=right]);
            need[letters[left] as usize] += 1;
            if need[letters[left] as usize] > 0 {
                missing += 1;
            }
            left += 1;
        }
    }
    best.to_string()
}

/// Starts the best length at `s.len()`, and records only what is shorter.
pub fn whole_string_as_no_answer(s: String, t: String) -> String {
    let limit = s.len(); // Wrong: a real window can be this long.
    Some(shortest_window(&s, &t)).filter(|best| best.len() < limit).unwrap_or_default()
}

/// Extends from each start until `t` is covered.
pub fn every_start(s: String, t: String) -> String {
    let (letters, wanted, mut best) = (s.as_bytes(), counts(&t), "");
    for left in 0..letters.len() {
        let (mut need, mut missing) = (wanted, t.len()); // Wrong: forgets the previous window.
        for right in left..letters.len() {
            step();
            missing -= usize::from(need[letters[right] as usize] > 0);
            need[letters[right] as usize] -= 1;
            if missing == 0 {
                best = shorter(best, &s[left..=right]);
                break;
            }
        }
    }
    best.to_string()
}

/// The right answer, for the mistakes that go wrong only before or after the search.
fn shortest_window(s: &str, t: &str) -> String {
    let shortest = tight_windows(s, t).into_iter().min_by_key(|window| window.len());
    s[shortest.unwrap_or_default()].to_string()
}

fn counts(t: &str) -> [i32; 128] {
    let mut counts = [0; 128];
    t.bytes().for_each(|letter| counts[letter as usize] += 1);
    counts
}

fn shorter<'a>(best: &'a str, window: &'a str) -> &'a str {
    if best.is_empty() || window.len() < best.len() { window } else { best }
}
