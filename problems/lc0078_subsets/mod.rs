//! # 78. Subsets
//!
//! A subset can be written in index order in just one way, so choosing only to the right builds it
//! once.

#[path = "../../tests/cases/lc0078_subsets.rs"]
mod cases;
mod mistakes;
mod solution;
mod trace;

use crate::kata::prelude::*;

problem! {
    fn subsets(nums: Vec<i32>) -> Vec<Vec<i32>>,
    limits: [list(1..=10, int(-10..=10)).distinct().small(5)],
    answer: ANY_ORDER_AT_BOTH_LEVELS,
    time: "O(n·2ⁿ)",
    forbids: [Means::Library(&["combinations"])],
    oracle: count_in_binary,
    trace: trace::draw;

    mistakes {
        list_not_copied: leetcode_example_2 => "[[],[]]";
        recurses_from_start: each_value_is_used_once => "[[],[0],[0,1],[1],[1,1]]";
        choice_not_undone: each_value_is_used_once => "[[],[0],[0,1],[0,1,1]]";
        only_slices: subset_may_skip_a_value => "[[],[0],[0,1],[0,1,-1],[1],[1,-1],[-1]]";
    }
}

/// Bit i of the counter says whether `nums[i]` is in.
fn count_in_binary(nums: Vec<i32>) -> Grid {
    let subset =
        |bits: u32| (0..nums.len()).filter(|i| bits >> i & 1 == 1).map(|i| nums[i]).collect();
    (0..1 << nums.len()).map(subset).collect()
}
