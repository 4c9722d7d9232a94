//! A histogram that fills the stack and then empties it.

use crate::kata::prelude::*;

/// Every height occurs, and each bar extends far to both sides.
pub fn mountain(_: &mut Rng) -> Vec<Vec<i32>> {
    vec![(0..100_000).map(|i| i.min(100_000 - i) / 5).collect()]
}
