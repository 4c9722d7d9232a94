//! Wrong versions of LC 438. The note gives the reason for each.

use std::collections::BTreeMap;

use crate::kata::prelude::*;

/// Compares first, and slides afterwards.
pub fn misses_the_last_window(s: String, p: String) -> Vec<i32> {
    matches(&s[..s.len() - 1], &p) // Wrong: no comparison follows the last letter.
}

/// Counts in a map, and compares the maps.
pub fn keeps_zero_counts(s: String, p: String) -> Vec<i32> {
    let mut need = BTreeMap::new();
    for letter in p.bytes() {
        *need.entry(letter).or_insert(0) += 1;
    }
    let letters = s.as_bytes();
    let mut window = BTreeMap::new();
    let mut starts = Vec::new();
    for right in 0..letters.len() {
        *window.entry(letters[right]).or_insert(0) += 1;
        if right >= p.len() {
            // Wrong: a key with a count of 0 still makes the maps differ.
            *window.entry(letters[right - p.len()]).or_insert(0) -= 1;
        }
        if window == need {
            starts.push((right + 1 - p.len()) as i32);
        }
    }
    starts
}

/// Starts an empty window after each match.
pub fn skips_past_a_match(s: String, p: String) -> Vec<i32> {
    let mut starts = matches(&s, &p);
    starts.dedup_by(|next, last| *next < *last + p.len() as i32); // Wrong: matches may overlap.
    starts
}

/// Counts every substring from scratch.
pub fn recounts_each_window(s: String, p: String) -> Vec<i32> {
    let need = counts(p.as_bytes());
    let mut starts = Vec::new();
    for (start, part) in (0..).zip(s.as_bytes().windows(p.len())) {
        // Wrong: all but two letters were counted a moment ago.
        if counts(part) == need {
            starts.push(start);
        }
    }
    starts
}

/// The right answer, for the mistakes that only leave some of it out.
fn matches(s: &str, p: &str) -> Vec<i32> {
    let need = counts(p.as_bytes());
    let mut window = [0; 26];
    let mut starts = Vec::new();
    for (right, letter) in s.bytes().enumerate() {
        window[usize::from(letter - b'a')] += 1;
        if right >= p.len() {
            window[usize::from(s.as_bytes()[right - p.len()] - b'a')] -= 1;
        }
        if window == need {
            starts.push((right + 1 - p.len()) as i32);
        }
    }
    starts
}

fn counts(word: &[u8]) -> [i32; 26] {
    let mut counts = [0; 26];
    for letter in word {
        step();
        counts[usize::from(letter - b'a')] += 1;
    }
    counts
}
