//! # 46. Permutations
//!
//! Order matters, so any value may come next, unless the path already holds it.

#[path = "../../tests/cases/lc0046_permutations.rs"]
mod cases;
mod mistakes;
mod solution;
mod trace;

use crate::kata::prelude::*;

problem! {
    fn permute(nums: Vec<i32>) -> Vec<Vec<i32>>,
    limits: [list(1..=6, int(-10..=10)).distinct().small(4)],
    answer: ANY_ORDER,
    time: "O(n·n!)",
    forbids: [Means::Library(&["permutations"])],
    oracle: insert_everywhere,
    trace: trace::draw;

    mistakes {
        used_not_cleared: two_values_go_both_ways => "[[0,1]]";
        used_not_checked: two_values_go_both_ways => "[[0,0],[0,1],[1,0],[1,1]]";
        path_not_copied: one_value_has_one_order => "[[]]";
    }
}

fn insert_everywhere(nums: Vec<i32>) -> Grid {
    let orders = sequence::every_order(nums.len());
    orders.iter().map(|order| order.iter().map(|&i| nums[i]).collect()).collect()
}
