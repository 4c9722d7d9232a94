//! Fees that leave some trades worth making.

use crate::kata::prelude::*;

/// A random fee is nearly always above every gain, or too small to matter.
pub fn fee_near_the_swings(rng: &mut Rng, prices: Vec<i32>, fee: i32) -> (Vec<i32>, i32) {
    let swing = (rng.pick(&prices) - rng.pick(&prices)).abs();
    let fee = if swing == 0 { fee } else { rng.range(swing / 3..=swing) };
    (prices, fee)
}
