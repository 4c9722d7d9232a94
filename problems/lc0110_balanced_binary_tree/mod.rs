//! # 110. Balanced Binary Tree
//!
//! The pass that computes the heights can also compare them, and report a failure as -1.

#[path = "../../tests/cases/lc0110_balanced_binary_tree.rs"]
mod cases;
mod inputs;
mod mistakes;
mod solution;
mod trace;

use crate::kata::prelude::*;

problem! {
    fn is_balanced(root: Tree) -> bool,
    limits: [tree(0..=5000, int(-10_000..=10_000))],
    small_inputs: inputs::small_and_nearly_balanced,
    large_inputs: inputs::large_and_nearly_balanced,
    time: "O(n)",
    oracle: count_the_levels_of_every_subtree,
    trace: trace::draw;

    mistakes {
        checks_only_the_root: balanced_root_is_not_enough => true;
        failure_not_passed_up: failure_below_reaches_the_root => true;
        compares_shortest_and_longest: shortest_path_may_be_two_shorter => false;
    }
}

fn count_the_levels_of_every_subtree(tree: Nodes) -> bool {
    (0..tree.len())
        .all(|at| levels(&tree, tree.left[at]).abs_diff(levels(&tree, tree.right[at])) < 2)
}

fn levels(tree: &Nodes, top: Option<usize>) -> usize {
    let mut level = Vec::from_iter(top);
    let mut levels = 0;
    while !level.is_empty() {
        level = level.iter().flat_map(|&at| tree.children(at)).collect();
        levels += 1;
    }
    levels
}
