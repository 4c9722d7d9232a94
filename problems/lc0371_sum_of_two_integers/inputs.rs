//! Sums whose carries run a long way.

use crate::kata::prelude::*;

/// Sums at and beside 0 and each power of two, in both orders and both signs.
pub fn long_carries(_: &mut Rng) -> Vec<(i32, i32)> {
    let edges = (1..10).flat_map(|k| [(1 << k) - 1, 1 << k]).chain([999]);
    let pairs = edges.flat_map(|a| [1, a, -a, 1 - a, -1 - a].map(|b| (a, b)));
    pairs.flat_map(|(a, b)| [(a, b), (b, a), (-a, -b), (-b, -a)]).collect()
}
