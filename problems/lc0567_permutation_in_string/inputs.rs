//! Patterns that occur in the text, or nearly do.

use crate::kata::prelude::*;

pub fn draw_s1_from_s2(rng: &mut Rng, s1: String, s2: String) -> (String, String) {
    (anagrams::pattern_from(rng, &s2, s1.len()), s2)
}

/// One match hides every later fault, so these have long patterns that seldom match twice.
pub fn near_misses(rng: &mut Rng) -> Vec<(String, String)> {
    let mut pairs = anagrams::short_collisions();
    for round in 0..600 {
        let length = 3 + round % 5;
        let alphabet = rng.pick(&["abc", "abyz"]);
        pairs.push((rng.text(length + 1 + round % 13, alphabet), rng.text(length, alphabet)));
    }
    pattern_first(pairs)
}

pub fn large(rng: &mut Rng) -> Vec<(String, String)> {
    pattern_first(anagrams::large(rng, 10_000))
}

fn pattern_first(pairs: Vec<(String, String)>) -> Vec<(String, String)> {
    pairs.into_iter().map(|(text, pattern)| (pattern, text)).collect()
}
