//! Runs of consecutive values, shuffled.

use crate::kata::prelude::*;

/// Runs of half to all of `longest`, which may overlap, near zero or near either limit.
fn shuffled_runs(rng: &mut Rng, runs: usize, longest: i32) -> Vec<i32> {
    let base = rng.pick(&[-BILLION, -2 * longest, BILLION - 4 * longest]);
    let mut nums = Vec::new();
    for _ in 0..runs {
        let start = base + rng.range(0..=3 * longest);
        nums.extend(start..start + rng.range(longest / 2..=longest));
    }
    rng.shuffle(&mut nums);
    nums
}

pub fn short_runs(rng: &mut Rng) -> Grid {
    (0..200).map(|_| shuffled_runs(rng, 4, 6)).collect()
}

pub fn long_runs(rng: &mut Rng) -> Grid {
    vec![shuffled_runs(rng, 2, 50_000)]
}
