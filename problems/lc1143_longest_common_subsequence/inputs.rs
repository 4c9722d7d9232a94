//! Pairs of texts for the judge and the property tests.

use crate::kata::prelude::*;

pub fn small(rng: &mut Rng) -> Vec<(String, String)> {
    let mut pairs = Vec::new();
    for (first, second) in grid::shapes(8) {
        if first + second <= 6 && first.max(second) <= 3 {
            for line in grid::exhaustive(1, first + second, &[0, 1, 2]) {
                let (text1, text2) = line[0].split_at(first);
                pairs.push((spell(text1), spell(text2)));
            }
        }
        for alphabet in [2, 3, 4, 6, 26] {
            pairs.push((random(rng, first, alphabet), random(rng, second, alphabet)));
        }
    }
    pairs
}

/// The table holds the full size with no match and with every match.
pub fn large(rng: &mut Rng) -> Vec<(String, String)> {
    let shapes = [
        (1000, 1000, 26),
        (999, 1000, 2),
        (1000, 1, 26),
        (1, 1000, 26),
        (1000, 20, 4),
        (20, 1000, 4),
        (60, 45, 3),
        (30, 30, 26),
    ];
    shapes
        .map(|(first, second, alphabet)| {
            (random(rng, first, alphabet), random(rng, second, alphabet))
        })
        .to_vec()
}

fn random(rng: &mut Rng, length: usize, alphabet: i32) -> String {
    spell(&(0..length).map(|_| rng.range(0..=alphabet - 1)).collect::<Vec<_>>())
}

fn spell(letters: &[i32]) -> String {
    letters.iter().map(|&letter| char::from(b'a' + letter as u8)).collect()
}
