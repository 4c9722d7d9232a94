//! # 143. Reorder List
//!
//! The nodes wanted from the back are the second half in reverse, so cut, reverse and merge.

#[path = "../../tests/cases/lc0143_reorder_list.rs"]
mod cases;
mod mistakes;
mod solution;
mod trace;

use crate::kata::prelude::*;

problem! {
    fn reorder_list(head: &mut List),
    limits: [list(1..=50_000, int(1..=1000))],
    answer: RELINKED,
    time: "O(n)",
    oracle: place_by_index,
    trace: trace::draw;

    mistakes {
        rewrites_values: last_node_comes_second => "rewritten values";
        halves_not_cut: two_nodes_stay => "a cycle";
        back_half_not_reversed: leetcode_example_1 => "[1,3,2,4]";
        walks_to_the_tail_each_time: full_size_from_both_ends => TOO_SLOW;
    }
}

/// Even places count up from the front, and odd places count down from the back.
fn place_by_index(values: Vec<i32>) -> Vec<i32> {
    let last = values.len() - 1;
    (0..=last).map(|at| values[if at % 2 == 0 { at / 2 } else { last - at / 2 }]).collect()
}
