//! # 90. Subsets II
//!
//! A subset is fixed by how many copies of each value it has, so it may as well take the first
//! ones.

#[path = "../../tests/cases/lc0090_subsets_ii.rs"]
mod cases;
mod inputs;
mod mistakes;
mod solution;
mod trace;

use crate::kata::prelude::*;

problem! {
    fn subsets_with_dup(nums: Vec<i32>) -> Vec<Vec<i32>>,
    limits: [list(1..=10, int(-10..=10)).small(6)],
    large_inputs: inputs::few_values_many_times,
    answer: ANY_ORDER_AT_BOTH_LEVELS,
    time: "O(n·2ⁿ)",
    forbids: [Means::Library(&["combinations"])],
    oracle: keep_one_of_each,
    trace: trace::draw;

    mistakes {
        not_sorted: equal_values_may_stand_apart => "[[],[0],[0,1],[0,1,0],[0,0],[1],[1,0],[0]]";
        skips_at_every_depth: subset_may_hold_both_copies => "[[],[0]]";
        stops_at_a_repeat: values_after_a_repeat_are_tried => "[[],[0],[0,0],[0,0,1],[0,1]]";
    }
}

fn keep_one_of_each(nums: Vec<i32>) -> Grid {
    let mut subsets = std::collections::BTreeSet::new();
    for choice in sequence::every_choice(nums.len()) {
        let mut subset: Vec<i32> = choice.into_iter().map(|i| nums[i]).collect();
        subset.sort_unstable();
        subsets.insert(subset);
    }
    subsets.into_iter().collect()
}
