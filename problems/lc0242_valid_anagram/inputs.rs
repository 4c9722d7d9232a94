//! Words that are anagrams, and words that a lossy key takes for anagrams.

use crate::kata::prelude::*;

pub fn shuffle_and_maybe_spoil(rng: &mut Rng, s: String, _: String) -> (String, String) {
    let mut letters: Vec<char> = s.chars().collect();
    if rng.chance(40) {
        letters[rng.below(s.len())] = rng.pick(&letters);
    }
    rng.shuffle(&mut letters);
    (s, letters.into_iter().collect())
}

/// Longer words than this go with the large inputs.
const SHORT: usize = 300;

pub fn short_collisions(_: &mut Rng) -> Vec<(String, String)> {
    collisions::both_ways(collisions::words('a', 1..=SHORT))
}

pub fn long_collisions(_: &mut Rng) -> Vec<(String, String)> {
    collisions::words('a', SHORT + 1..=50_000)
}
