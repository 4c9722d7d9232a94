//! # 746. Min Cost Climbing Stairs
//!
//! A position is reached from one of the two steps below it, and the top is one past the last step.

#[path = "../../tests/cases/lc0746_min_cost_climbing_stairs.rs"]
mod cases;
mod mistakes;
mod solution;
mod trace;

use crate::kata::prelude::*;

problem! {
    fn min_cost_climbing_stairs(cost: Vec<i32>) -> i32,
    limits: [list(2..=1000, int(0..=999)).small(10)],
    time: "O(n)",
    oracle: try_every_set_of_steps,
    trace: trace::draw;

    mistakes {
        ends_on_the_last_step: top_is_past_the_last_step => "0";
        always_starts_on_step_zero: climb_may_start_on_step_one => "1";
        cheaper_of_the_next_two: cheap_first_step_may_be_a_detour => "3";
        recurses_without_a_memo: full_staircase_of_free_steps => TOO_SLOW;
    }
}

/// A set of steps is a climb if it never leaves out two in a row.
fn try_every_set_of_steps(cost: Vec<i32>) -> i32 {
    let mut cheapest = i32::MAX;
    for used in sequence::every_choice(cost.len()) {
        if (1..cost.len()).all(|i| used.contains(&(i - 1)) || used.contains(&i)) {
            cheapest = cheapest.min(used.iter().map(|&i| cost[i]).sum());
        }
    }
    cheapest
}
