//! # 104. Maximum Depth of Binary Tree
//!
//! The longest way down is the root, followed by the longest way down one of its subtrees.

#[path = "../../tests/cases/lc0104_maximum_depth_of_binary_tree.rs"]
mod cases;
mod mistakes;
mod solution;
mod trace;

use crate::kata::prelude::*;

problem! {
    fn max_depth(root: Tree) -> i32,
    limits: [tree(0..=10_000, int(-100..=100))],
    large_inputs: one_leaf_under_the_widest_level,
    oracle: climb_from_every_node,
    trace: trace::draw;

    mistakes {
        counter_never_falls: siblings_share_a_level => 3;
        counts_edges: root_alone_has_depth_one => 0;
        follows_one_child: deeper_side_may_be_the_right => 2;
    }
}

/// The answer rests on one node of 4,096 in a level, which a queue of fixed size may lose.
fn one_leaf_under_the_widest_level(rng: &mut Rng) -> Vec<Nodes> {
    let mut trees = Vec::new();
    for place in [0, 1365, 2730, 4095] {
        let mut tree = Nodes::complete(&rng.list(8192, -100..=100));
        tree.left.swap(4095, 4095 + place);
        trees.push(tree);
    }
    trees
}

fn climb_from_every_node(tree: Nodes) -> i32 {
    let parents = tree.parents();
    let climb = |at: usize| std::iter::successors(Some(at), |&at| parents[at]).count();
    (0..tree.len()).map(climb).max().unwrap_or(0) as i32
}
