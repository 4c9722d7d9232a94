//! # 133. Clone Graph
//!
//! A copy is registered before its neighbours are visited, so an edge back to it finds the copy.

#[path = "../../tests/cases/lc0133_clone_graph.rs"]
mod cases;
mod inputs;
mod mistakes;
mod solution;
mod trace;

use crate::kata::prelude::*;

problem! {
    fn clone_graph(node: Graph) -> Graph,
    limits: [list(0..=100, any())],
    requires: inputs::is_simple_and_connected,
    small_inputs: inputs::small,
    large_inputs: inputs::large,
    time: "O(V + E)",
    forbids: [Means::Library(&["deepcopy"])],
    oracle: |lists: Grid| lists,
    accepts: has_the_same_edges,
    trace: trace::draw;

    mistakes {
        shallow_copy: neighbours_are_copied_too => "shared nodes";
        registered_too_late: neighbours_are_copied_too => PANICS;
        visited_neighbour_skipped: neighbours_are_copied_too => "[[2],[]]";
        lone_node_returned: leetcode_example_2 => "shared nodes";
    }
}

/// The statement gives no order to a node's neighbours.
fn has_the_same_edges(_: Grid, expected: Grid, got: Grid) -> Result<(), String> {
    if got.len() != expected.len() {
        return Err(format!("the copy has {}, not {}", count(got.len(), "node"), expected.len()));
    }
    for (node, (mut expected, mut got)) in (1..).zip(expected.into_iter().zip(got)) {
        expected.sort_unstable();
        got.sort_unstable();
        if got != expected {
            let got = brief(&got);
            let expected = brief(&expected);
            return Err(format!("node {node} has the neighbours {got}, not {expected}"));
        }
    }
    Ok(())
}
