//! # 323. Number of Connected Components in an Undirected Graph
//!
//! An edge either joins two groups or changes nothing, and the roots of its ends tell which.

#[path = "../../tests/cases/lc0323_number_of_connected_components_in_an_undirected_graph.rs"]
mod cases;
mod inputs;
mod mistakes;
mod solution;
mod trace;

use crate::kata::prelude::*;

use graphs::Kind::Undirected;

problem! {
    fn count_components(n: i32, edges: Vec<Vec<i32>>) -> i32,
    limits: [int(2..=2000), list(1..=5000, edge([0..=1999, 0..=1999]))],
    requires: |n: i32, edges: Grid| {
        graphs::check("edges", &edges, 0..=n - 1, Undirected)
    },
    small_inputs: inputs::small,
    large_inputs: inputs::large,
    time: "O(V + E)",
    oracle: count_lowest_members,
    trace: trace::draw;

    mistakes {
        every_edge_merges: edge_inside_a_group_merges_nothing => "0";
        links_nodes_not_roots: edge_inside_a_group_merges_nothing => "0";
        counts_distinct_parents: parent_need_not_be_the_root => "2";
        isolated_nodes_lost: node_with_no_edge_counts => "1";
    }
}

/// Each component has one node that can reach no lower node.
fn count_lowest_members(n: i32, edges: Grid) -> i32 {
    let distance = graphs::distances(n as usize, &edges, Undirected);
    (0..n as usize).filter(|&node| distance[node][..node].iter().all(Option::is_none)).count()
        as i32
}
