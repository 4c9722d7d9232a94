//! Wrong versions of LC 746. The note gives the reason for each.

use crate::kata::prelude::*;

/// Takes the last step for the top.
pub fn ends_on_the_last_step(cost: Vec<i32>) -> i32 {
    let mut prev2 = 0;
    let mut prev1 = 0;
    // Wrong: the top is at cost.len(), so the range must include it.
    for i in 2..cost.len() {
        let here = (prev1 + cost[i - 1]).min(prev2 + cost[i - 2]);
        prev2 = prev1;
        prev1 = here;
    }
    prev1
}

/// Reaches step 1 only by way of step 0.
pub fn always_starts_on_step_zero(cost: Vec<i32>) -> i32 {
    let mut prev2 = 0;
    let mut prev1 = cost[0]; // Wrong: step 1 is a free start too.
    for i in 2..=cost.len() {
        let here = (prev1 + cost[i - 1]).min(prev2 + cost[i - 2]);
        prev2 = prev1;
        prev1 = here;
    }
    prev1
}

/// Always moves to the cheaper step in reach, and to the higher one on a tie.
pub fn cheaper_of_the_next_two(cost: Vec<i32>) -> i32 {
    let mut paid = 0;
    let mut next = 0;
    while next + 1 < cost.len() {
        // Wrong: the cheaper step may add a stop to the climb.
        let landing = if cost[next] < cost[next + 1] { next } else { next + 1 };
        paid += cost[landing];
        next = landing + 1;
    }
    paid
}

/// The recurrence as it stands.
pub fn recurses_without_a_memo(cost: Vec<i32>) -> i32 {
    fn reach(cost: &[i32], i: usize) -> i32 {
        step();
        if i < 2 {
            return 0;
        }
        // Wrong: both calls go on to solve the same positions.
        (reach(cost, i - 1) + cost[i - 1]).min(reach(cost, i - 2) + cost[i - 2])
    }
    reach(&cost, cost.len())
}
