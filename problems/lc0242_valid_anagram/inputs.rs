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

/// Any two letters taken for one, counts packed in a small base, and counts written side by side.
pub fn colliding_digests(_: &mut Rng) -> Vec<(String, String)> {
    let word = |a, b, c| "a".repeat(a) + &"b".repeat(b) + &"c".repeat(c);
    let mut inputs = vec![(word(1, 11, 0), word(11, 1, 0))];
    inputs.extend((1..=32).map(|base| (word(base, 0, 1), word(0, base + 1, 0))));
    for (at, first) in LOWER.char_indices() {
        inputs.extend(LOWER[at + 1..].chars().map(|second| (first.into(), second.into())));
    }
    inputs
}
