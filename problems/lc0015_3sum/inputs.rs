//! Lists with many triplets, and triplets that a lossy key takes for one.

use crate::kata::prelude::*;

/// Many triplets among few values; then two triplets that share the key `first * base + second`.
pub fn dense_or_colliding(rng: &mut Rng) -> Vec<Vec<i32>> {
    let mut inputs: Vec<_> = (0..200).map(|i| rng.list(6 + i % 9, -6..=6)).collect();
    for base in [10, 31, 100, 256, 1000, 1024, 3000, 10_000, 10_007, 65_536] {
        let half = base / 3 + 1;
        inputs.push(vec![-2 * half, half, half, 1 - 2 * half, half - base, half + base - 1]);
    }
    inputs
}

/// So many triplets that `if triplet not in answer` is too slow.
pub fn crowded(rng: &mut Rng) -> Vec<Vec<i32>> {
    vec![rng.distinct(1200, -2500..=2500)]
}
