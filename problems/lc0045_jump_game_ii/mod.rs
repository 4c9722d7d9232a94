//! # 45. Jump Game II
//!
//! The indices that need k jumps are contiguous, so a BFS needs only the end of each level.

#[path = "../../tests/cases/lc0045_jump_game_ii.rs"]
mod cases;
mod inputs;
mod mistakes;
mod solution;
mod trace;

use crate::kata::prelude::*;

problem! {
    fn jump(nums: Vec<i32>) -> i32,
    limits: [list(1..=10_000, int(0..=1000).few(&[0, 1, 2]))],
    requires: inputs::end_is_reachable,
    adjust: inputs::open_dead_ends,
    small_inputs: inputs::short_jumps,
    large_inputs: inputs::wide_and_narrow_levels,
    time: "O(n)",
    oracle: count_back_from_the_end,
    trace: trace::draw;

    mistakes {
        always_the_longest_jump: longest_jump_may_land_on_a_zero => NEVER_ENDS;
        jumps_from_the_last_index: start_is_already_the_end => "1";
        counts_every_improvement: further_reach_need_not_be_used => "2";
    }
}

fn count_back_from_the_end(nums: Vec<i32>) -> i32 {
    let mut fewest = vec![0; nums.len()];
    for i in (0..nums.len() - 1).rev() {
        let landings = fewest[i + 1..].iter().take(nums[i] as usize);
        fewest[i] = 1 + landings.min().unwrap_or(&BILLION);
    }
    fewest[0]
}
