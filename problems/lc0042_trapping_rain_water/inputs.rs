//! Long slopes, on which a search for the next wall goes far.

use crate::kata::prelude::*;

pub fn valley_and_peak(_: &mut Rng) -> Vec<Vec<i32>> {
    let valley: Vec<i32> = (-10_000..10_000).map(|at: i32| 10 * at.abs()).collect();
    let peak = valley.iter().map(|bar| 100_000 - bar).collect();
    let falling_teeth = (0..10_000).flat_map(|at| [100_000 - at, 0]).collect();
    vec![valley, peak, falling_teeth]
}
