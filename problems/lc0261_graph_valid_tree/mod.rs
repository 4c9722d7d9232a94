//! # 261. Graph Valid Tree
//!
//! Reaching all n nodes uses up n − 1 edges, so if there are no more, none is left to close a
//! cycle.

#[path = "../../tests/cases/lc0261_graph_valid_tree.rs"]
mod cases;
mod inputs;
mod mistakes;
mod solution;
mod trace;

use crate::kata::prelude::*;

use graphs::Kind::Undirected;

problem! {
    fn valid_tree(n: i32, edges: Vec<Vec<i32>>) -> bool,
    limits: [int(1..=2000), list(0..=5000, edge([0..=1999, 0..=1999]))],
    requires: |n: i32, edges: Grid| {
        graphs::check("edges", &edges, 0..=n - 1, Undirected)
    },
    small_inputs: graphs::small_undirected,
    large_inputs: inputs::large,
    time: "O(V + E)",
    oracle: pluck_leaves,
    trace: trace::draw;

    mistakes {
        edge_count_alone: right_count_can_hide_a_cycle => "true";
        no_cycle_is_enough: forest_is_not_a_tree => "true";
        way_back_is_a_cycle: one_edge_is_not_a_cycle => "false";
        edges_one_way: edge_may_name_the_child_first => "false";
    }
}

/// Removing a leaf with its edge, again and again, brings a tree and nothing else down to one node.
fn pluck_leaves(n: i32, mut edges: Grid) -> bool {
    for _ in 1..n {
        let is_leaf = |node: &i32| edges.iter().filter(|edge| edge.contains(node)).count() == 1;
        let Some(leaf) = (0..n).find(is_leaf) else { return false };
        edges.retain(|edge| !edge.contains(&leaf));
    }
    true
}
