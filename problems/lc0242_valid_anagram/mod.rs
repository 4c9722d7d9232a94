//! # 242. Valid Anagram
//!
//! Without its order, a word is only its letter counts.

#[path = "../../tests/cases/lc0242_valid_anagram.rs"]
mod cases;
mod mistakes;
mod solution;
mod trace;

use crate::kata::prelude::*;

problem! {
    fn is_anagram(s: String, t: String) -> bool,
    limits: [text(1..=50_000, LOWER), text(1..=50_000, LOWER)],
    adjust: shuffle_and_maybe_spoil,
    small_inputs: colliding_digests,
    oracle: sort_both,
    trace: trace::draw;

    mistakes {
        compares_sets: repeats_of_a_letter_count => true;
        checks_one_direction: first_word_may_have_letters_to_spare => true;
        sum_of_codes: equal_letter_sums_are_not_enough => true;
    }
}

fn shuffle_and_maybe_spoil(rng: &mut Rng, s: String, _: String) -> (String, String) {
    let mut letters: Vec<char> = s.chars().collect();
    if rng.chance(40) {
        letters[rng.below(s.len())] = rng.pick(&letters);
    }
    rng.shuffle(&mut letters);
    (s, letters.into_iter().collect())
}

/// Any two letters taken for one, counts packed in a small base, and counts written side by side.
fn colliding_digests(_: &mut Rng) -> Vec<(String, String)> {
    let word = |a, b, c| "a".repeat(a) + &"b".repeat(b) + &"c".repeat(c);
    let mut inputs = vec![(word(1, 11, 0), word(11, 1, 0))];
    inputs.extend((1..=32).map(|base| (word(base, 0, 1), word(0, base + 1, 0))));
    for (at, first) in LOWER.char_indices() {
        inputs.extend(LOWER[at + 1..].chars().map(|second| (first.into(), second.into())));
    }
    inputs
}

fn sort_both(s: String, t: String) -> bool {
    let (mut s, mut t) = (s.into_bytes(), t.into_bytes());
    s.sort();
    t.sort();
    s == t
}
