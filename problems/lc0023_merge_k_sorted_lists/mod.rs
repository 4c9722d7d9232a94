//! # 23. Merge k Sorted Lists
//!
//! Only one of the k heads changes at each step, so a heap finds the next smallest in log k.

#[path = "../../tests/cases/lc0023_merge_k_sorted_lists.rs"]
mod cases;
mod inputs;
mod mistakes;
mod solution;
mod trace;

use crate::kata::prelude::*;

problem! {
    fn merge_k_lists(lists: Vec<List>) -> List,
    limits: [list(0..=10_000, list(0..=500, int(-10_000..=10_000)).sorted())],
    requires: inputs::few_enough_nodes,
    adjust: inputs::drop_the_excess,
    large_inputs: inputs::many_or_long,
    time: "O(n log k)",
    oracle: sort_everything,
    trace: trace::draw;

    mistakes {
        tie_compares_nodes: equal_heads_both_stay => PANICS;
        empty_list_enters_the_heap: only_list_is_empty => PANICS;
        largest_head_first: later_list_supplies_the_head => "[2,1]";
        odd_list_left_out: third_list_has_no_partner => "[]";
    }
}

fn sort_everything(lists: Grid) -> Vec<i32> {
    let mut values = lists.concat();
    values.sort_unstable();
    values
}
