//! Wrong versions of LC 104. The note gives the reason for each.

use crate::kata::prelude::*;

/// Keeps the depth in one counter for the whole walk.
pub fn counter_never_falls(root: Tree) -> i32 {
    fn visit(node: &Tree, depth: &mut i32, deepest: &mut i32) {
        let Some(node) = node else { return };
        *depth += 1;
        *deepest = (*deepest).max(*depth);
        visit(&node.borrow().left, depth, deepest);
        visit(&node.borrow().right, depth, deepest); // Wrong: `depth` must fall again after this.
    }
    let mut deepest = 0;
    visit(&root, &mut 0, &mut deepest);
    deepest
}

/// Gives a leaf the height 0.
pub fn counts_edges(root: Tree) -> i32 {
    let Some(node) = root else { return 0 };
    let node = node.borrow();
    if node.left.is_none() && node.right.is_none() {
        return 0; // Wrong: a leaf is one node.
    }
    1 + counts_edges(node.left.clone()).max(counts_edges(node.right.clone()))
}

/// Goes right only where there is no left.
pub fn follows_one_child(root: Tree) -> i32 {
    let Some(node) = root else { return 0 };
    let node = node.borrow();
    1 + follows_one_child(node.left.clone().or(node.right.clone())) // Wrong: either may be deeper.
}
