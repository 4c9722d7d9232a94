//! # 572. Subtree of Another Tree
//!
//! One recursion chooses where to start, and another, which may not start again, compares.

#[path = "../../tests/cases/lc0572_subtree_of_another_tree.rs"]
mod cases;
mod inputs;
mod mistakes;
mod solution;
mod trace;

use crate::kata::prelude::*;

problem! {
    fn is_subtree(root: Tree, sub_root: Tree) -> bool,
    limits: [tree(1..=2000, int(-10_000..=10_000)), tree(1..=1000, int(-10_000..=10_000))],
    adjust: inputs::take_from_the_tree,
    small_inputs: inputs::small,
    time: "O(m·n)",
    oracle: name_every_shape,
    trace: trace::draw;

    mistakes {
        trusts_the_first_equal_value: match_may_lie_under_a_false_start => false;
        allows_extra_descendants: match_must_reach_the_leaves => true;
        restarts_inside_a_match: match_cannot_skip_a_level => true;
        substring_without_boundary: value_is_not_its_last_digit => true;
    }
}

/// Gives equal subtrees equal numbers, from the leaves up.
fn name_every_shape(root: Nodes, sub_root: Nodes) -> bool {
    let mut known = std::collections::HashMap::new();
    let mut names_in = |tree: &Nodes| {
        let mut names = vec![0; tree.len()];
        for at in tree.postorder() {
            let below = [tree.left[at], tree.right[at]].map(|child| child.map(|at| names[at]));
            let fresh = known.len();
            names[at] = *known.entry((tree.val[at], below)).or_insert(fresh);
        }
        names
    };
    names_in(&root).contains(&names_in(&sub_root)[0])
}
