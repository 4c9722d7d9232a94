//! Strings that split, or very nearly do. A random one fails at its first letter.

use crate::kata::prelude::*;

type Input = (String, Vec<String>);

/// Respells `s` from the words, at about its own length, and sometimes spoils one letter.
pub fn spell_from_the_words(rng: &mut Rng, s: String, words: Vec<String>) -> Input {
    let mut spelled = String::new();
    for _ in 0..s.len() {
        let word = rng.pick(&words);
        if spelled.len() + word.len() <= s.len() {
            spelled += &word;
        }
    }
    if spelled.is_empty() {
        return (s, words);
    }
    if rng.chance(30) {
        let at = rng.below(spelled.len());
        spelled.replace_range(at..=at, &s[at..=at]);
    }
    (spelled, words)
}

/// A few short words over two letters, so that most first choices are dead ends.
pub fn overlapping_words(rng: &mut Rng) -> Vec<Input> {
    let mut inputs = Vec::new();
    for round in 0..600 {
        let mut words: Vec<String> = Vec::new();
        for _ in 0..3 + round % 3 {
            let len = 1 + rng.below(3) + rng.below(2);
            let word = rng.text(len, "aab");
            if !words.contains(&word) {
                words.push(word);
            }
        }
        let s = rng.text(7 + round % 5, "ab");
        inputs.push(spell_from_the_words(rng, s, words));
    }
    inputs
}

/// Exponentially many splits from either end, with no letter that the words lack.
pub fn many_splits(_: &mut Rng) -> Vec<Input> {
    let a = |len: usize| "a".repeat(len);
    let runs_and = |extra: String| (1..=20).map(a).chain([extra]).collect::<Vec<String>>();
    vec![
        (a(150) + "b" + &a(149), runs_and("bb".into())),
        (a(299), (1..=10).map(|half| a(2 * half)).collect()),
        // It splits, but only if 19 letters are left for the last word.
        (a(299) + "b", runs_and(a(19) + "b")),
        // The most words, of which only the last one fits.
        ("jjj".repeat(100), (0..1000).map(three_letters).collect()),
    ]
}

/// The digits of a number below 1,000, as the letters from a to j.
fn three_letters(number: usize) -> String {
    [number / 100, number / 10 % 10, number % 10].map(|digit| &LOWER[digit..=digit]).concat()
}
