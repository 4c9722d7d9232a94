//! # 1584. Min Cost to Connect All Points
//!
//! The cheapest edge that leaves a tree is always safe to add, so the tree grows a point at a time.

#[path = "../../tests/cases/lc1584_min_cost_to_connect_all_points.rs"]
mod cases;
mod inputs;
mod mistakes;
mod solution;
mod trace;

use crate::kata::prelude::*;

problem! {
    fn min_cost_connect_points(points: Vec<Vec<i32>>) -> i32,
    limits: [list(1..=1000, list(2..=2, int(-1_000_000..=1_000_000)))],
    requires: inputs::distinct_points,
    adjust: inputs::drop_repeats,
    small_inputs: inputs::clusters,
    large_inputs: inputs::large,
    time: "O(n²)",
    oracle: delete_the_longest_spare_edges,
    trace: trace::draw;

    mistakes {
        distance_from_the_start: shared_edge_is_paid_once => "3";
        nearest_to_the_last_point: tree_may_branch => "3";
        cheapest_edges_with_a_cycle: far_point_must_still_be_joined => "4";
    }
}

/// Starts from every edge, and deletes each, the longest first, unless that disconnects its ends.
fn delete_the_longest_spare_edges(points: Grid) -> i32 {
    let kind = graphs::Kind::Undirected;
    let mut edges = graphs::weighted(graphs::complete(points.len() as i32, kind), &mut |a, b| {
        inputs::distance(&points[a as usize], &points[b as usize])
    });
    edges.sort_by_key(|edge| edge[2]);
    for at in (0..edges.len()).rev() {
        let edge = edges.remove(at);
        let distances = graphs::distances(points.len(), &edges, kind);
        if distances[edge[0] as usize][edge[1] as usize].is_none() {
            edges.push(edge);
        }
    }
    edges.iter().map(|edge| edge[2]).sum()
}
