//! # 100. Same Tree
//!
//! Walking both trees in step compares the gaps as well as the values.

#[path = "../../tests/cases/lc0100_same_tree.rs"]
mod cases;
mod inputs;
mod mistakes;
mod solution;
mod trace;

use crate::kata::prelude::*;

problem! {
    fn is_same_tree(p: Tree, q: Tree) -> bool,
    limits: [tree(0..=100, int(-10_000..=10_000)), tree(0..=100, int(-10_000..=10_000))],
    adjust: inputs::make_them_alike,
    small_inputs: inputs::small,
    time: "O(n)",
    oracle: compare_the_arrays,
    trace: trace::draw;

    mistakes {
        compares_traversals: leetcode_example_2 => true;
        inorder_with_null_marks: equal_inorder_is_not_enough => true;
        either_null_is_a_match: empty_differs_from_zero => true;
        one_null_unguarded: empty_differs_from_zero => PANICS;
    }
}

/// A tree has only one numbering in level order.
fn compare_the_arrays(p: Nodes, q: Nodes) -> bool {
    (p.val, p.left, p.right) == (q.val, q.left, q.right)
}
