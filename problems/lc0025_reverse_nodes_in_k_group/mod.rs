//! # 25. Reverse Nodes in k-Group
//!
//! Look k nodes ahead before changing a link. A group's first node ends up last, and the next group
//! is attached to it.

#[path = "../../tests/cases/lc0025_reverse_nodes_in_k_group.rs"]
mod cases;
mod inputs;
mod mistakes;
mod solution;
mod trace;

use crate::kata::prelude::*;

problem! {
    fn reverse_k_group(head: List, k: i32) -> List,
    limits: [list(1..=5000, int(0..=1000)), amount(1..=5000)],
    requires: |values: Vec<i32>, k: i32| within("k", k, 1..=values.len() as i32),
    adjust: inputs::fit_k,
    small_inputs: inputs::every_length_and_k,
    large_inputs: inputs::extreme_groups,
    answer: RELINKED,
    time: "O(n)",
    memory: "O(1)",
    forbids: [Means::NewNodes],
    oracle: reverse_chunks,
    trace: trace::draw;

    mistakes {
        short_group_reversed: short_last_group_stays => "[3,2,1,5,4]";
        rest_cut_off: groups_of_one_change_nothing => "[1]";
        new_front_not_linked: whole_list_is_one_group => "[1]";
        rewrites_values: whole_list_is_one_group => "rewritten values";
    }
}

fn reverse_chunks(mut values: Vec<i32>, k: i32) -> Vec<i32> {
    values.chunks_exact_mut(k as usize).for_each(<[i32]>::reverse);
    values
}
