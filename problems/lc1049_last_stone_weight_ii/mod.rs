//! # 1049. Last Stone Weight II
//!
//! The last stone is one group minus the other, so the lighter group should come close to half.

#[path = "../../tests/cases/lc1049_last_stone_weight_ii.rs"]
mod cases;
mod inputs;
mod mistakes;
mod solution;
mod trace;

use crate::kata::prelude::*;

use std::collections::BTreeSet;

problem! {
    fn last_stone_weight_ii(stones: Vec<i32>) -> i32,
    python: "lastStoneWeightII",
    limits: [list(1..=30, int(1..=100).few(&[1, 2, 3])).small(6)],
    small_inputs: inputs::close_weights,
    large_inputs: inputs::no_even_split,
    timed_together: true,
    time: "O(n·total)",
    oracle: try_every_smash,
    trace: trace::draw;

    mistakes {
        two_heaviest_first: two_heaviest_may_belong_together => "2";
        sums_go_upward: stone_is_used_once => "0";
        odd_total_rounded_down: one_stone_is_left_as_it_is => "0";
        no_memo: full_size_misses_the_half_by_one => TOO_SLOW;
    }
}

/// Plays the game out in every order. A stone of weight 0 stands for one that is gone.
fn try_every_smash(stones: Vec<i32>) -> i32 {
    let mut piles = BTreeSet::from([stones.clone()]);
    for _ in 1..stones.len() {
        for pile in std::mem::take(&mut piles) {
            for j in 1..pile.len() {
                for i in 0..j {
                    let mut next = pile.clone();
                    next[i] = (pile[i] - pile[j]).abs();
                    next.remove(j);
                    next.sort_unstable();
                    piles.insert(next);
                }
            }
        }
    }
    piles.first().unwrap()[0]
}
