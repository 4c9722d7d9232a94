//! # 104. Maximum Depth of Binary Tree
//!
//! The longest way down is the root, followed by the longest way down one of its subtrees.

#[path = "../../tests/cases/lc0104_maximum_depth_of_binary_tree.rs"]
mod cases;
mod inputs;
mod mistakes;
mod solution;
mod trace;

use crate::kata::prelude::*;

problem! {
    fn max_depth(root: Tree) -> i32,
    limits: [tree(0..=10_000, int(-100..=100))],
    large_inputs: inputs::one_leaf_under_the_widest_level,
    time: "O(n)",
    oracle: climb_from_every_node,
    trace: trace::draw;

    mistakes {
        counter_never_falls: siblings_share_a_level => 3;
        counts_edges: root_alone_has_depth_one => 0;
        follows_one_child: deeper_side_may_be_the_right => 2;
    }
}

fn climb_from_every_node(tree: Nodes) -> i32 {
    let parents = tree.parents();
    let climb = |at: usize| std::iter::successors(Some(at), |&at| parents[at]).count();
    (0..tree.len()).map(climb).max().unwrap_or(0) as i32
}
