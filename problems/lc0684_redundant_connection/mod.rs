//! # 684. Redundant Connection
//!
//! There is one cycle, and it closes when its last edge arrives: the first edge whose ends are
//! already connected.

#[path = "../../tests/cases/lc0684_redundant_connection.rs"]
mod cases;
mod inputs;
mod mistakes;
mod solution;
mod trace;

use crate::kata::prelude::*;

use graphs::Kind::Undirected;

problem! {
    fn find_redundant_connection(edges: Vec<Vec<i32>>) -> Vec<i32>,
    limits: [list(3..=1000, edge([1..=999, 2..=1000]))],
    requires: inputs::is_a_tree_and_one_edge,
    small_inputs: inputs::small,
    large_inputs: inputs::large,
    time: "O(n·α(n))",
    oracle: try_each_removal_from_the_end,
    trace: trace::draw;

    mistakes {
        both_ends_seen: last_edge_with_two_known_ends_may_be_a_bridge => "[3,4]";
        scanned_from_the_end: leetcode_example_1 => "[1,2]";
        parents_compared: one_group_may_have_two_parents => "[]";
        array_one_short: leetcode_example_1 => PANICS;
    }
}

fn try_each_removal_from_the_end(edges: Grid) -> Vec<i32> {
    let leaves_it_connected = |edge: &&Vec<i32>| {
        let rest: Grid = edges.iter().filter(|other| other != edge).cloned().collect();
        graphs::distances(edges.len() + 1, &rest, Undirected)[1][1..].iter().all(Option::is_some)
    };
    edges.iter().rfind(leaves_it_connected).cloned().unwrap_or_default()
}
