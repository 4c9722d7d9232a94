//! Every remainder that a length can leave, and the most and the largest groups.

use crate::kata::prelude::*;

type Input = (Vec<i32>, i32);

pub fn fit_k(rng: &mut Rng, values: Vec<i32>, _: i32) -> Input {
    let k = rng.range(1..=values.len() as i32);
    (values, k)
}

pub fn every_length_and_k(rng: &mut Rng) -> Vec<Input> {
    let mut inputs = Vec::new();
    for len in 1..=16 {
        for k in 1..=len {
            inputs.push((rng.distinct(len, 0..=20), k as i32));
        }
    }
    inputs
}

pub fn extreme_groups(rng: &mut Rng) -> Vec<Input> {
    [1, 2, 3, 257, 2500, 2501, 4999, 5000].map(|k| (rng.list(5000, 0..=1000), k)).to_vec()
}
