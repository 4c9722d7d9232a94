//! A list that gives a brute force nothing to skip.

use crate::kata::prelude::*;

/// No running sum from an even index goes negative, so no inner loop can stop early.
pub fn hard_to_prune(_: &mut Rng) -> Vec<Vec<i32>> {
    vec![[10_000, -9999].repeat(50_000)]
}
