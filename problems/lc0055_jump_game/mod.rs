//! # 55. Jump Game
//!
//! A jump may fall short, so the reachable indices are a prefix, and only its end matters.

#[path = "../../tests/cases/lc0055_jump_game.rs"]
mod cases;
mod inputs;
mod mistakes;
mod solution;
mod trace;

use crate::kata::prelude::*;

problem! {
    fn can_jump(nums: Vec<i32>) -> bool,
    limits: [list(1..=10_000, int(0..=100_000).few(&[0, 1, 2]))],
    small_inputs: inputs::small,
    large_inputs: inputs::near_misses,
    time: "O(n)",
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
