//! Patterns that match their text, or nearly do. A random pattern fails at its first letter.

use crate::kata::prelude::*;

/// A legal pattern of at most `longest` characters, which matches the text if it has room to.
fn pattern_for(rng: &mut Rng, text: &str, longest: usize) -> String {
    let letters: Vec<char> = text.chars().collect();
    let mut pattern = String::new();
    let mut i = 0;
    while i < letters.len() || rng.chance(25) {
        if i == letters.len() || rng.chance(15) {
            pattern.extend([rng.pick(&[letters[0], 'a', 'b', '.']), '*']);
            continue;
        }
        let element = if rng.chance(25) { '.' } else { letters[i] };
        pattern.push(element);
        i += 1;
        if rng.chance(35) {
            pattern.push('*');
            while i < letters.len() && [letters[i], '.'].contains(&element) && rng.chance(75) {
                i += 1;
            }
        }
    }
    pattern.truncate(longest);
    pattern
}

/// Half of the time, changes, removes or doubles one letter, within the limits.
fn maybe_spoil(rng: &mut Rng, text: String) -> String {
    let mut letters: Vec<char> = text.chars().collect();
    let i = rng.below(letters.len());
    match rng.below(6) {
        0 => letters[i] = rng.pick(&['a', 'b', 'z']),
        1 if letters.len() > 1 => _ = letters.remove(i),
        2 if letters.len() < 20 => letters.insert(i, letters[i]),
        _ => {}
    }
    letters.into_iter().collect()
}

pub fn fit_the_pattern(rng: &mut Rng, s: String, p: String) -> (String, String) {
    let pattern = pattern_for(rng, &s, (p.len() + 4).min(20));
    (maybe_spoil(rng, s), pattern)
}

/// Short patterns over two letters, in which about half of the elements are starred.
pub fn crowded_stars(rng: &mut Rng) -> Vec<(String, String)> {
    let elements = ["a", "b", ".", "a*", "b*", ".*"];
    let mut cases = Vec::new();
    for i in 0..1200 {
        let pattern: String = (0..2 + i % 4).map(|_| rng.pick(&elements)).collect();
        cases.push((rng.text(1 + i % 5, "ab"), pattern));
    }
    cases
}

/// Stars that share a run in every way before the match fails, and long near matches.
pub fn many_ways_to_fail(rng: &mut Rng) -> Vec<(String, String)> {
    let mut cases = vec![
        ("a".repeat(20), "a*".repeat(9) + "b"),
        ("a".repeat(20), "a*.*".repeat(4) + "a*ba"),
        ("b".to_string() + &"a".repeat(19), "a*".repeat(10)),
        ("a".repeat(20), "a*".repeat(10)),
    ];
    for letter in ["b", "c", "m", "x", "y", "z"] {
        cases.push((letter.repeat(19) + "a", format!("{letter}*").repeat(10)));
    }
    for i in 0..60 {
        let text = rng.text(10 + i % 11, ["aab", LOWER][i % 2]);
        cases.push(fit_the_pattern(rng, text, "a".repeat(20)));
    }
    cases
}
