//! Wrong versions of LC 543. The note gives the reason for each.

use crate::kata::prelude::*;

/// Adds the two heights at the root only.
pub fn must_pass_the_root(root: Tree) -> i32 {
    let Some(node) = root else { return 0 };
    let node = node.borrow();
    height_alone(&node.left) + height_alone(&node.right) // Wrong: the path may turn lower down.
}

/// Adds 1 for the node where the path turns.
pub fn counts_nodes(root: Tree) -> i32 {
    fn height(node: &Tree, diameter: &mut i32) -> i32 {
        let Some(node) = node else { return 0 };
        let left = height(&node.borrow().left, diameter);
        let right = height(&node.borrow().right, diameter);
        *diameter = (*diameter).max(left + 1 + right); // Wrong: the length is in edges.
        1 + left.max(right)
    }
    let mut diameter = 0;
    height(&root, &mut diameter);
    diameter
}

/// Tries every node, and computes its two heights from scratch.
pub fn heights_measured_again(root: Tree) -> i32 {
    let Some(node) = root else { return 0 };
    let node = node.borrow();
    // Wrong: every ancestor walks these subtrees too.
    let here = height_alone(&node.left) + height_alone(&node.right);
    let left = heights_measured_again(node.left.clone());
    let right = heights_measured_again(node.right.clone());
    here.max(left).max(right)
}

fn height_alone(node: &Tree) -> i32 {
    step();
    let Some(node) = node else { return 0 };
    1 + height_alone(&node.borrow().left).max(height_alone(&node.borrow().right))
}
