//! Lists with a vast number of longest subsequences.

use crate::kata::prelude::*;

/// A noisy climb, and falling blocks that rise: both have a vast number of longest answers.
pub fn many_long_subsequences(rng: &mut Rng) -> Vec<Vec<i32>> {
    let noisy = (0..2500).map(|i| 7 * i - 9000 + rng.range(-20..=20)).collect();
    vec![noisy, (0..2500).map(|i| i / 50 * 50 - i % 50).collect()]
}
