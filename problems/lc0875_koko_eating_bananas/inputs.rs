//! Deadlines at which a rounding error or an overflow shows.

use super::hours_at;
use crate::kata::prelude::*;

/// The hours that some speed needs, or one fewer: where a rounding error shows.
pub fn set_a_tight_deadline(rng: &mut Rng, piles: Vec<i32>, _: i32) -> (Vec<i32>, i32) {
    let top = (rng.pick(&piles) >> rng.pick(&[0, 0, 1, 3, 10, 20])).max(1);
    let hours = hours_at(&piles, rng.range(1..=top).into()) - rng.below(2) as i64;
    let h = hours.clamp(piles.len() as i64, BILLION.into());
    (piles, h as i32)
}

/// Answers of 3 to 8, so that a search tries speeds whose hours pass 2³¹.
pub fn slow_speeds_on_huge_piles(rng: &mut Rng) -> Vec<(Vec<i32>, i32)> {
    (0..60).map(|turn| (rng.list(3 + turn % 6, 720_000_000..=BILLION), BILLION)).collect()
}
