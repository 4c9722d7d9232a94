//! Other ways to write each mistake. Only the diagnosis uses them.

use std::cmp::Reverse;

use super::mistakes::deletes_the_words;

/// Deletes the longest words first.
pub const DELETES: &[fn(String, Vec<String>) -> bool] = &[|s, mut words| {
    words.sort_by_key(|word| Reverse(word.len()));
    deletes_the_words(s, words)
}];
