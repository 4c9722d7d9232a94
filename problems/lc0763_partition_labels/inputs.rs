//! Strings with several parts, which random letters seldom make.

use crate::kata::prelude::*;

pub fn short_drifts(rng: &mut Rng) -> Vec<String> {
    (0..600).map(|round| drift(rng, 4 + round % 20, 45)).collect()
}

pub fn long_drifts(rng: &mut Rng) -> Vec<String> {
    [2, 5, 5, 10, 30].map(|percent| drift(rng, 500, percent)).into()
}

/// Letters from a narrow window, which moves along a shuffled alphabet this often.
fn drift(rng: &mut Rng, length: usize, percent: usize) -> String {
    let mut alphabet: Vec<char> = LOWER.chars().collect();
    rng.shuffle(&mut alphabet);
    let width = 2 + rng.below(2);
    let mut first = 0;
    let mut text = String::new();
    for _ in 0..length {
        text.push(alphabet[(first + rng.below(width)).min(25)]);
        if rng.chance(percent) {
            first += 1 + rng.below(width);
        }
    }
    text
}
