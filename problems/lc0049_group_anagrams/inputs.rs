//! Words that are anagrams, and words that a lossy key takes for anagrams.

use crate::kata::prelude::*;

/// Random words are almost never anagrams, so a third become shuffles of an earlier word.
pub fn plant_anagrams(rng: &mut Rng, mut strs: Vec<String>) -> Vec<String> {
    for i in 1..strs.len() {
        if rng.chance(33) {
            let mut letters: Vec<char> = strs[rng.below(i)].chars().collect();
            rng.shuffle(&mut letters);
            strs[i] = letters.into_iter().collect();
        }
    }
    strs
}

pub fn colliding_keys(_: &mut Rng) -> Vec<Vec<String>> {
    let mut inputs = Vec::new();
    for (left, right) in collisions::words('a', 1..=100) {
        inputs.push(vec![left, right]);
    }
    // Every word of two letters, where a digest with few values must repeat itself.
    let mut short_words = Vec::new();
    for (at, first) in LOWER.char_indices() {
        short_words.extend(LOWER[at..].chars().map(|second| format!("{first}{second}")));
    }
    inputs.push(short_words);
    // One letter against a run of another, for counts packed in any base.
    for (low, high) in [("a", "b"), ("b", "a"), ("y", "z"), ("z", "y")] {
        inputs.push((0..=100).map(|times| low.repeat(times)).chain([high.into()]).collect());
    }
    inputs
}

/// As many groups as words, all of one length, so that comparing with each group never stops early.
pub fn all_different(rng: &mut Rng) -> Vec<Vec<String>> {
    vec![(0..10_000).map(|_| rng.text(20, LOWER)).collect()]
}
