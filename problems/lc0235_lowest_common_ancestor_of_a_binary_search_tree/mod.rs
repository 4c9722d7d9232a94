//! # 235. Lowest Common Ancestor of a Binary Search Tree
//!
//! The searches for two values share a path, and the answer is the last node on it.

#[path = "../../tests/cases/lc0235_lowest_common_ancestor_of_a_binary_search_tree.rs"]
mod cases;
mod mistakes;
mod solution;
mod trace;

use crate::kata::prelude::*;

problem! {
    fn lowest_common_ancestor(root: Tree, p: Tree as NODE, q: Tree as NODE) -> Tree as NODE,
    limits: [
        tree(2..=100_000, int(-BILLION..=BILLION)).sorted(),
        int(-BILLION..=BILLION),
        int(-BILLION..=BILLION),
    ],
    requires: two_nodes_of_the_tree,
    adjust: pick_two_nodes,
    large_inputs: largest_complete_tree,
    oracle: climb_from_both,
    trace: trace::draw;

    mistakes {
        assumes_p_is_smaller: p_may_be_the_larger => "null";
        walks_past_a_target: leetcode_example_3 => "null";
        second_if_for_elif: search_turns_right_twice => "2";
        product_overflows: differences_overflow_when_multiplied => "-1000000000";
    }
}

fn two_nodes_of_the_tree(tree: Nodes, p: i32, q: i32) -> Result<(), String> {
    require(p != q, "p and q must differ")?;
    require(tree.val.contains(&p) && tree.val.contains(&q), "p and q must be in the tree")
}

/// Half of the pairs are among the deepest nodes, since a random pair mostly parts at the root.
/// A tree of 10⁵ nodes is slow to judge, so only the table and `large_inputs` have one.
fn pick_two_nodes(rng: &mut Rng, mut tree: Nodes, _: i32, _: i32) -> (Nodes, i32, i32) {
    for child in tree.left.iter_mut().chain(&mut tree.right) {
        child.take_if(|at| *at >= 5000);
    }
    let tree = tree.subtree(0);
    let skipped = if rng.chance(50) { tree.len().saturating_sub(3) } else { 0 };
    let mut values = tree.val[skipped..].to_vec();
    rng.shuffle(&mut values);
    (tree, values[0], values[values.len() - 1])
}

fn largest_complete_tree(_: &mut Rng) -> Vec<(Nodes, i32, i32)> {
    let values: Vec<i32> = (-50_000..50_000).collect();
    vec![(Nodes::complete(&values).sorted(), -50_000, -49_998)]
}

/// Ignores the order of the values: the first of p's ancestors that is also one of q's.
fn climb_from_both(tree: Nodes, p: i32, q: i32) -> i32 {
    let parents = tree.parents();
    let ancestors = |value: i32| -> Vec<usize> {
        let start = tree.val.iter().position(|&val| val == value);
        std::iter::successors(start, |&at| parents[at]).collect()
    };
    let above_q = ancestors(q);
    tree.val[ancestors(p).into_iter().find(|at| above_q.contains(at)).unwrap_or(0)]
}
