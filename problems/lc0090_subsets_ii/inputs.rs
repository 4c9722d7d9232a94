//! Full-size arrays with many subsets that a lossy key takes for one.

use crate::kata::prelude::*;

pub fn few_values_many_times(rng: &mut Rng) -> Vec<Vec<i32>> {
    let mut arrays = vec![vec![-10, -1, 0, 10, 1, -2, 0, -1, 1, 2]];
    for _ in 0..12 {
        let lowest = rng.range(-10..=6);
        arrays.push(rng.list(10, lowest..=lowest + 4));
    }
    arrays
}
