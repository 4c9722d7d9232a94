//! # 98. Validate Binary Search Tree
//!
//! All that a node's ancestors demand of it is one open interval, so pass that down.

#[path = "../../tests/cases/lc0098_validate_binary_search_tree.rs"]
mod cases;
mod inputs;
mod mistakes;
mod solution;
mod trace;

use crate::kata::prelude::*;

problem! {
    fn is_valid_bst(root: Tree) -> bool,
    python: "isValidBST",
    limits: [tree(1..=10_000, int(i32::MIN..=i32::MAX))],
    adjust: inputs::nearly_sort,
    small_inputs: inputs::faults_at_every_depth,
    large_inputs: inputs::valid_or_one_swap_away,
    time: "O(n)",
    oracle: inorder_rises,
    trace: trace::draw;

    mistakes {
        checks_only_children: grandchild_must_obey_the_root => true;
        allows_equal_values: left_child_may_not_equal_its_parent => true;
        integer_limits_as_bounds: largest_integer_is_a_value => false;
        zero_bound_is_skipped: zero_is_a_bound => true;
    }
}

fn inorder_rises(tree: Nodes) -> bool {
    tree.inorder().windows(2).all(|pair| tree.val[pair[0]] < tree.val[pair[1]])
}
