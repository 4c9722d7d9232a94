//! Strings that are only just valid, or only just not.

use crate::kata::prelude::*;

pub fn short_and_nearly_valid(rng: &mut Rng) -> Vec<String> {
    let mut texts = vec![String::new()];
    for _ in 0..6 {
        texts = texts.iter().flat_map(|text| ["(", ")", "*"].map(|c| text.clone() + c)).collect();
    }
    texts.extend((0..600).map(|round| nearly_valid(rng, 3 + round % 6)));
    texts
}

/// Balanced pairs, with some brackets turned into stars and two characters then chosen again.
fn nearly_valid(rng: &mut Rng, pairs: usize) -> String {
    let mut text = Vec::new();
    for _ in 0..pairs {
        let at = rng.below(text.len() + 1);
        text.insert(at, if rng.chance(20) { '*' } else { ')' });
        text.insert(at, if rng.chance(20) { '*' } else { '(' });
    }
    for _ in 0..2 {
        text[rng.below(2 * pairs)] = rng.pick(&['(', ')', '*']);
    }
    String::from_iter(text)
}

/// A search from either end, pruned or not, meets many stars before it learns the answer.
pub fn many_stars(rng: &mut Rng) -> Vec<String> {
    let mut texts = vec![
        format!("){}", "*".repeat(99)),
        "*".repeat(97) + "(()",
        "*".repeat(49) + &")".repeat(51),
        "(".repeat(51) + &"*".repeat(49),
    ];
    texts.extend((0..12).map(|_| nearly_valid(rng, 50)));
    texts
}
