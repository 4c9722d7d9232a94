//! Calls on words that share prefixes.

use crate::kata::prelude::*;

const METHODS: [&str; 3] = ["insert", "search", "starts_with"];

pub fn small(rng: &mut Rng) -> Vec<Vec<Call>> {
    let alphabet = |round: usize| ["ab", "az", LOWER][round % 3];
    (0..400)
        .map(|at| tries::overlapping_calls(rng, &METHODS, 14, alphabet(at), 2 + at % 5))
        .collect()
}

/// Queries that follow a stored word a long way: on the longest words, and in the most calls.
/// Then a trie of many nodes.
pub fn large(rng: &mut Rng) -> Vec<Vec<Call>> {
    let sizes = [(60, 2000), (29_999, 8)];
    let [long, many] =
        sizes.map(|(calls, len)| tries::overlapping_calls(rng, &METHODS, calls, LOWER, len));
    vec![long, many, tries::many_nodes(rng, "insert", 5000, 25)]
}
