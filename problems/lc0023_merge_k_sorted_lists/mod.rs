//! # 23. Merge k Sorted Lists
//!
//! Only one of the k heads changes at each step, so a heap finds the next smallest in log k.

#[path = "../../tests/cases/lc0023_merge_k_sorted_lists.rs"]
mod cases;
mod mistakes;
mod solution;
mod trace;

use crate::kata::prelude::*;

const MAX_NODES: usize = 10_000;

problem! {
    fn merge_k_lists(lists: Vec<List>) -> List,
    limits: [list(0..=10_000, list(0..=500, int(-10_000..=10_000)).sorted())],
    requires: |lists: Grid| {
        require(lists.iter().map(Vec::len).sum::<usize>() <= MAX_NODES, "at most 10000 nodes in all")
    },
    adjust: drop_the_excess,
    large_inputs: many_or_long,
    oracle: sort_everything,
    trace: trace::draw;

    mistakes {
        tie_compares_nodes: equal_heads_both_stay => PANICS;
        empty_list_enters_the_heap: only_list_is_empty => PANICS;
        largest_head_first: later_list_supplies_the_head => "[2,1]";
        odd_list_left_out: third_list_has_no_partner => "[]";
    }
}

fn drop_the_excess(_: &mut Rng, lists: Grid) -> Grid {
    let mut nodes = 0;
    let fits = |list: &Vec<i32>| {
        nodes += list.len();
        nodes <= MAX_NODES
    };
    lists.into_iter().take_while(fits).collect()
}

/// The most lists, the longest lists, and a few nodes behind thousands of empty lists.
fn many_or_long(rng: &mut Rng) -> Vec<Grid> {
    let mut lists = |k: usize, len: usize| -> Grid {
        (0..k).map(|_| sort_everything(vec![rng.list(len, -10_000..=10_000)])).collect()
    };
    vec![lists(10_000, 1), lists(20, 500), [lists(9997, 0), lists(3, 50)].concat()]
}

fn sort_everything(lists: Grid) -> Vec<i32> {
    let mut values = lists.concat();
    values.sort_unstable();
    values
}
