//! # 55. Jump Game
//!
//! A jump may fall short, so the reachable indices are a prefix, and only its end matters.

#[path = "../../tests/cases/lc0055_jump_game.rs"]
mod cases;
mod mistakes;
mod solution;
mod trace;

use crate::kata::prelude::*;

problem! {
    fn can_jump(nums: Vec<i32>) -> bool,
    limits: [list(1..=10_000, int(0..=100_000).few(&[0, 1, 2]))],
    small_inputs: small,
    large_inputs: near_misses,
    oracle: mark_winners_from_the_end,
    trace: trace::draw;

    mistakes {
        always_the_longest_jump: shorter_jump_may_lead_further => "false";
        jumps_from_unreached_index: stuck_start_cannot_use_later_jumps => "true";
        reach_overwritten: long_jump_outlasts_a_short_one => "false";
        every_jump_tried: all_routes_end_on_one_zero => TOO_SLOW;
    }
}

fn mark_winners_from_the_end(nums: Vec<i32>) -> bool {
    let mut wins = vec![true; nums.len()];
    for i in (0..nums.len() - 1).rev() {
        wins[i] = wins[i + 1..].iter().take(nums[i] as usize).any(|&wins| wins);
    }
    wins[0]
}

/// Short jumps; then one jump over zeros that lands where a narrow integer wraps.
fn small(rng: &mut Rng) -> Grid {
    let short = (0..800).map(|round| rng.list(4 + round % 9, 0..=2 + round as i32 % 4));
    let wrapping = [1 << 7, 1 << 8, 1 << 15, 1 << 16].map(|jump| vec![1, jump, 0, 0]);
    short.chain(wrapping).collect()
}

/// No jump passes the zero that stands second from the end, and none is longer than `longest`.
fn funnel(len: i32, longest: i32) -> Vec<i32> {
    (0..len).map(|i| (len - 2 - i).clamp(0, longest)).collect()
}

fn near_misses(rng: &mut Rng) -> Grid {
    let mut one_way_out = funnel(10_000, 30);
    one_way_out[9980] += 1;
    vec![funnel(10_000, 30), one_way_out, funnel(3000, 3000), rng.list(10_000, 1..=3)]
}
