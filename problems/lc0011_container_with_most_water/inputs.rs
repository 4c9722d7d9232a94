//! Walls that give a brute force nothing to skip.

use crate::kata::prelude::*;

/// Heights keep rising towards the middle, so skipping lower walls saves little.
pub fn mountain(_: &mut Rng) -> Grid {
    vec![(0..100_000).map(|i: i32| i.min(99_999 - i) / 5).collect()]
}
