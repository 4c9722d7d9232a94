//! # 217. Contains Duplicate
//!
//! A repeat is a value that has been seen before, and a set remembers what has been seen.

#[path = "../../tests/cases/lc0217_contains_duplicate.rs"]
mod cases;
mod mistakes;
mod solution;
mod trace;

use crate::kata::prelude::*;

problem! {
    fn contains_duplicate(nums: Vec<i32>) -> bool,
    limits: [list(1..=100_000, int(-BILLION..=BILLION))],
    small_inputs: one_repeat_or_none,
    large_inputs: |rng: &mut Rng| vec![rng.distinct(100_000, -BILLION..=BILLION)],
    oracle: compare_every_pair,
    trace: trace::draw;

    mistakes {
        every_pair: full_size_without_a_repeat => TOO_SLOW;
        neighbours_only: copies_need_not_touch => false;
        sorted_scan_wraps_round: one_value_has_no_twin => true;
    }
}

/// Distinct values a stride apart, which collide in a home-made table; then with one repeat.
fn one_repeat_or_none(rng: &mut Rng) -> Vec<Vec<i32>> {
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

fn compare_every_pair(nums: Vec<i32>) -> bool {
    (0..nums.len()).any(|j| (0..j).any(|i| nums[i] == nums[j]))
}
