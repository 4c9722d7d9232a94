//! Wrong versions of LC 226. The note gives the reason for each.

use crate::kata::prelude::*;

/// Assigns the two sides one after the other.
pub fn left_overwritten(root: Tree) -> Tree {
    step();
    if let Some(node) = &root {
        let mut node = node.borrow_mut();
        node.left = left_overwritten(node.right.clone());
        node.right = left_overwritten(node.left.clone()); // Wrong: the old left is gone.
    }
    root
}

/// Swaps in the middle of an inorder walk.
pub fn swaps_between_the_calls(root: Tree) -> Tree {
    if let Some(node) = &root {
        let node = &mut *node.borrow_mut();
        swaps_between_the_calls(node.left.clone());
        std::mem::swap(&mut node.left, &mut node.right);
        swaps_between_the_calls(node.right.clone()); // Wrong: this is the old left again.
    }
    root
}

/// Stops at a node that lacks a child.
pub fn needs_both_children(root: Tree) -> Tree {
    if let Some(node) = &root {
        let mut node = node.borrow_mut();
        // Wrong: an only child changes sides too.
        if node.left.is_some() && node.right.is_some() {
            let (left, right) = (node.left.take(), node.right.take());
            node.left = needs_both_children(right);
            node.right = needs_both_children(left);
        }
    }
    root
}
