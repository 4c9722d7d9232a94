//! Days with no clash, or with just one.

use crate::kata::prelude::*;

/// Meetings with little or no time between them, of which one may run over by a unit.
fn full_day(rng: &mut Rng, len: usize, longest: i32, overrun: i32) -> Grid {
    let mut list = Grid::new();
    let mut now = 0;
    for _ in 0..len {
        let start = now + rng.range(0..=1);
        now = start + rng.range(1..=longest);
        list.push(vec![start, now]);
    }
    let late = rng.below(len - 1);
    list[late][1] = list[late + 1][0] + overrun;
    intervals::shuffled(rng, list)
}

pub fn small(rng: &mut Rng) -> Vec<Grid> {
    (0..400).map(|round| full_day(rng, 2 + round / 60, 9, round as i32 % 2)).collect()
}

pub fn large(rng: &mut Rng) -> Vec<Grid> {
    vec![full_day(rng, 10_000, 99, 0), full_day(rng, 10_000, 99, 1)]
}
