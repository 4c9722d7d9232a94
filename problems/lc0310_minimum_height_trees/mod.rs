//! # 310. Minimum Height Trees
//!
//! Removing all the leaves shortens every longest path at both ends, so the middle is left last.

#[path = "../../tests/cases/lc0310_minimum_height_trees.rs"]
mod cases;
mod inputs;
mod mistakes;
mod solution;
mod trace;

use crate::kata::prelude::*;

use graphs::Kind::Undirected;

problem! {
    fn find_min_height_trees(n: i32, edges: Vec<Vec<i32>>) -> Vec<i32>,
    limits: [int(1..=20_000), list(0..=19_999, edge([0..=19_999, 0..=19_999]))],
    requires: inputs::one_tree,
    small_inputs: inputs::small,
    large_inputs: inputs::large,
    answer: ANY_ORDER,
    timed_together: true,
    time: "O(n)",
    oracle: measure_every_root,
    trace: trace::draw;

    mistakes {
        single_node_unguarded: one_node_is_its_own_root => "[]";
        trims_down_to_one: two_nodes_are_both_roots => "[]";
        tries_every_root: full_size_path_has_two_middles => TOO_SLOW;
    }
}

fn measure_every_root(n: i32, edges: Grid) -> Vec<i32> {
    let distances = graphs::distances(n as usize, &edges, Undirected);
    let heights: Vec<_> = distances.iter().map(|row| row.iter().max()).collect();
    (0..n).filter(|&root| heights.get(root as usize) == heights.iter().min()).collect()
}
