//! # 312. Burst Balloons
//!
//! The last balloon to burst in an interval has known neighbors, and keeps its two sides apart.

#[path = "../../tests/cases/lc0312_burst_balloons.rs"]
mod cases;
mod mistakes;
mod solution;
mod trace;

use crate::kata::prelude::*;

problem! {
    fn max_coins(nums: Vec<i32>) -> i32,
    limits: [list(1..=300, int(0..=100).few(&[0, 1, 2, 3])).small(6)],
    time: "O(n³)",
    oracle: try_every_order,
    trace: trace::draw;

    mistakes {
        original_neighbors: neighbors_change_after_a_burst => "8";
        smallest_first: small_balloon_may_be_worth_keeping => "15";
        left_end_goes_upward: first_balloon_may_burst_last => "3";
        recurses_without_a_memo: full_row_gives_the_largest_answer => TOO_SLOW;
    }
}

/// Plays the game out, with each balloon as the next to burst.
fn try_every_order(nums: Vec<i32>) -> i32 {
    let mut most = 0;
    for i in 0..nums.len() {
        let before = if i == 0 { 1 } else { nums[i - 1] };
        let after = nums.get(i + 1).unwrap_or(&1);
        let mut remaining = nums.clone();
        remaining.remove(i);
        most = most.max(before * nums[i] * after + try_every_order(remaining));
    }
    most
}
