//! Lists with many triplets, and triplets that a lossy key takes for one.

use crate::kata::prelude::*;

/// Many triplets among few values; then two triplets that share the key `first * base + second`.
pub fn dense_or_colliding(rng: &mut Rng) -> Vec<Vec<i32>> {
    let mut inputs: Vec<_> = (0..200).map(|i| rng.list(6 + i % 9, -6..=6)).collect();
    for base in collisions::BASES.into_iter().chain([3000, 10_000, 65_536]) {
        let half = base / 3 + 1;
        inputs.push(vec![-2 * half, half, half, 1 - 2 * half, half - base, half + base - 1]);
    }
    inputs
}

pub fn large(rng: &mut Rng) -> Grid {
    // So many triplets that `if triplet not in answer` is too slow.
    let mut inputs = vec![rng.distinct(1200, -2500..=2500)];
    // Every triplet of small values, so any two that share a sum of squares, product or xor meet.
    inputs.push(Vec::from_iter(-40..=40).repeat(3));
    // The copies of -1, 0 and 1 decide which triplets there are.
    inputs.extend(collisions::sides(-1, 3..=300));
    inputs
}
