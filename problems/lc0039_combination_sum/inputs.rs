//! Candidates that make the target in several ways, but not too many.

use crate::kata::prelude::*;

type Input = (Vec<i32>, i32);

fn ways(candidates: &[i32], target: i32) -> u32 {
    let mut ways = [0; 41];
    ways[0] = 1;
    for &value in candidates {
        (value as usize..=40).for_each(|total| ways[total] += ways[total - value as usize]);
    }
    ways[target as usize]
}

pub fn drop_the_smallest(_: &mut Rng, mut candidates: Vec<i32>, target: i32) -> Input {
    while ways(&candidates, target) >= 150 {
        let smallest = candidates.iter().copied().min();
        candidates.retain(|&value| Some(value) != smallest);
    }
    (candidates, target)
}

/// Low values, so that a target has several combinations.
pub fn small(rng: &mut Rng) -> Vec<Input> {
    let input = |round: usize| {
        let candidates = rng.distinct(1 + round % 5, 2..=12);
        let target = rng.range(1..=26);
        drop_the_smallest(rng, candidates, target)
    };
    (0..500).map(input).collect()
}

pub fn few_combinations(candidates: Vec<i32>, target: i32) -> Result<(), String> {
    require(ways(&candidates, target) < 150, "there must be fewer than 150 combinations")
}

/// Targets with two combinations that a lossy key takes for one.
pub fn colliding_combinations(_: &mut Rng) -> Vec<Input> {
    let mut inputs = Vec::new();
    for first in 2..=4 {
        for (left, right) in collisions::lists(first, 1..=20) {
            let target: i32 = left.iter().sum();
            let mut candidates = [&left[..], &right].concat();
            candidates.sort_unstable();
            candidates.dedup();
            if target == right.iter().sum() && target <= 40 && ways(&candidates, target) < 150 {
                inputs.push((candidates, target));
            }
        }
    }
    inputs
}
