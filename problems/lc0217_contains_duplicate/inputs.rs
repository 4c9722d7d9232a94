//! Lists with one repeat or none.

use crate::kata::prelude::*;

/// Distinct values a stride apart, which collide in a home-made table; then with one repeat.
pub fn one_repeat_or_none(rng: &mut Rng) -> Vec<Vec<i32>> {
    let mut inputs = Vec::new();
    for stride in [1, 32, 1000, 65_536, 100_000, 1_000_003, 1 << 24] {
        let mut nums: Vec<i32> = (-20..20).map(|i| i * stride).collect();
        rng.shuffle(&mut nums);
        inputs.push(nums.clone());
        nums.push(rng.pick(&nums));
        inputs.push(nums);
    }
    inputs
}

/// No repeat at the full size, and repeats that a narrow counter or a digest loses.
pub fn large(rng: &mut Rng) -> Grid {
    let mut inputs = vec![rng.distinct(100_000, -BILLION..=BILLION)];
    inputs.extend(collisions::sides(0, 1..=100_000));
    inputs
}
