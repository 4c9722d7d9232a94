//! # 287. Find the Duplicate Number
//!
//! Read each value as the next index. Two indices point to the duplicate, so the walk from index 0
//! enters its cycle there.

#[path = "../../tests/cases/lc0287_find_the_duplicate_number.rs"]
mod cases;
mod inputs;
mod mistakes;
mod solution;
mod trace;

use crate::kata::prelude::*;

problem! {
    fn find_duplicate(nums: Vec<i32>) -> i32,
    limits: [list(2..=100_001, int(1..=100_000))],
    requires: inputs::one_value_repeats,
    adjust: inputs::repeat_one_value,
    small_inputs: inputs::every_short_array,
    time: "O(n)",
    memory: "O(1)",
    forbids: [Means::ChangingTheInput, Means::Sorting],
    oracle: sort_and_compare_neighbors,
    trace: trace::draw;

    mistakes {
        subtracts_the_expected_sum: duplicate_may_replace_other_values => 0;
        returns_the_meeting_point: pointers_may_meet_past_the_entrance => 2;
        restarts_one_step_ahead: pointers_may_meet_past_the_entrance => NEVER_ENDS;
    }
}

fn sort_and_compare_neighbors(mut nums: Vec<i32>) -> i32 {
    nums.sort_unstable();
    nums.windows(2).find(|pair| pair[0] == pair[1]).map_or(0, |pair| pair[0])
}
