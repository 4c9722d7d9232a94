//! # 39. Combination Sum
//!
//! A combination has one sorted form, so choosing values that never fall builds it once.

#[path = "../../tests/cases/lc0039_combination_sum.rs"]
mod cases;
mod mistakes;
mod oracle;
mod solution;
mod trace;

use crate::kata::prelude::*;

type Input = (Vec<i32>, i32);

problem! {
    fn combination_sum(candidates: Vec<i32>, target: i32) -> Vec<Vec<i32>>,
    limits: [list(1..=30, int(2..=40)).distinct(), int(1..=40)],
    requires: |candidates: Vec<i32>, target: i32| {
        require(ways(&candidates, target) < 150, "there must be fewer than 150 combinations")
    },
    adjust: drop_the_smallest,
    small_inputs: small,
    answer: ANY_ORDER_AT_BOTH_LEVELS,
    oracle: oracle::grow_every_total,
    trace: trace::draw;

    mistakes {
        every_order: order_does_not_make_a_new_combination => "[[2,3],[3,2]]";
        no_reuse: value_may_repeat => "[]";
        break_without_sort: large_value_may_come_first => "[]";
    }
}

fn ways(candidates: &[i32], target: i32) -> u32 {
    let mut ways = [0; 41];
    ways[0] = 1;
    for &value in candidates {
        (value as usize..=40).for_each(|total| ways[total] += ways[total - value as usize]);
    }
    ways[target as usize]
}

fn drop_the_smallest(_: &mut Rng, mut candidates: Vec<i32>, target: i32) -> Input {
    while ways(&candidates, target) >= 150 {
        let smallest = candidates.iter().copied().min();
        candidates.retain(|&value| Some(value) != smallest);
    }
    (candidates, target)
}

/// Low values, so that a target has several combinations.
fn small(rng: &mut Rng) -> Vec<Input> {
    let input = |round: usize| {
        let (candidates, target) = (rng.distinct(1 + round % 5, 2..=12), rng.range(1..=26));
        drop_the_smallest(rng, candidates, target)
    };
    (0..500).map(input).collect()
}
