//! Triplets whose values are at the target, or just to one side of it.

use crate::kata::prelude::*;

type Input = (Grid, Vec<i32>);

pub fn around_the_target(rng: &mut Rng) -> Vec<Input> {
    let mut inputs = Vec::new();
    for round in 0..1200 {
        let values = rng.pick(&[1..=3, 2..=5, 998..=1000, 1..=1000]);
        let target = rng.list(3, values);
        let triplets = (0..1 + round % 6).map(|_| near(rng, &target)).collect();
        inputs.push((triplets, target));
    }
    inputs
}

fn near(rng: &mut Rng, target: &[i32]) -> Vec<i32> {
    target.iter().map(|value| (value + rng.pick(&[-2, -1, -1, 0, 0, 1])).clamp(1, 1000)).collect()
}

/// Every other triplet is safe and useless. The last one decides the answer.
pub fn three_useful_among_many(rng: &mut Rng) -> Vec<Input> {
    let mut inputs = Vec::new();
    for (length, last) in [(100_000, vec![1, 1, 999]), (30_000, vec![1000, 1, 999])] {
        let mut triplets: Grid = (0..length).map(|_| rng.list(3, 1..=998)).collect();
        triplets[0] = vec![999, 1, 1];
        triplets[length / 2] = vec![1, 999, 1];
        triplets[length - 1] = last;
        inputs.push((triplets, vec![999; 3]));
    }
    inputs
}
