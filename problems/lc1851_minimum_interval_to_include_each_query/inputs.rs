//! Queries on and beside the ends of intervals, and many different queries inside many intervals.

use crate::kata::prelude::*;

type Input = (Grid, Vec<i32>);

const LAST: i32 = 10_000_000;

pub fn crowded(rng: &mut Rng) -> Vec<Input> {
    let mut inputs = Vec::new();
    for list in intervals::small(rng, 0) {
        let first = rng.pick(&[1, 1, 1, LAST - 17]);
        let moved = list.iter().map(|ends| vec![first + ends[0], first + ends[1]]).collect();
        let length = 1 + rng.below(8);
        inputs.push((moved, rng.list(length, first..=first + 17)));
    }
    inputs
}

/// In the first, no interval lets a scan stop early, whether it goes by size or by either end.
pub fn nested_and_scattered(rng: &mut Rng) -> Vec<Input> {
    let nested = (0..100_000).map(|depth| vec![1 + 49 * depth, LAST - 49 * depth]).collect();
    let scattered = (0..30_000).map(|_| short_interval(rng)).collect();
    vec![
        (intervals::shuffled(rng, nested), rng.list(100_000, 1..=LAST)),
        (scattered, rng.list(30_000, 1..=LAST)),
    ]
}

fn short_interval(rng: &mut Rng) -> Vec<i32> {
    let left = rng.range(1..=LAST - 1000);
    vec![left, left + rng.range(0..=1000)]
}
