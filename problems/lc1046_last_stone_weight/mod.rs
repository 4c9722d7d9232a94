//! # 1046. Last Stone Weight
//!
//! Each turn takes the two heaviest stones and may add one, which a max-heap does without sorting.

#[path = "../../tests/cases/lc1046_last_stone_weight.rs"]
mod cases;
mod mistakes;
mod solution;
mod trace;

use crate::kata::prelude::*;

problem! {
    fn last_stone_weight(stones: Vec<i32>) -> i32,
    limits: [list(1..=30, int(1..=1000)).small(12)],
    time: "O(n log n)",
    oracle: count_by_weight,
    trace: trace::draw;

    mistakes {
        sorts_only_once: remainder_may_be_lighter_than_the_rest => "-1";
        no_stone_left_unguarded: equal_stones_leave_nothing => PANICS;
    }
}

/// Goes down the weights. Equal stones cancel in pairs, and an odd one hits the next lighter.
fn count_by_weight(stones: Vec<i32>) -> i32 {
    let mut counts = [0; 1001];
    for stone in stones {
        counts[stone as usize] += 1;
    }
    for weight in (1..=1000).rev() {
        if counts[weight] % 2 == 1 {
            let Some(next) = (1..weight).rfind(|&next| counts[next] > 0) else {
                return weight as i32;
            };
            counts[next] -= 1;
            counts[weight - next] += 1;
        }
    }
    0
}
