//! Wrong versions of LC 124. The note gives the reason for each.

use crate::kata::prelude::*;

/// Returns the same sum that it records.
pub fn returns_both_arms(root: Tree) -> i32 {
    fn gain(node: &Tree, best: &mut i32) -> i32 {
        let Some(node) = node else { return 0 };
        let node = node.borrow();
        let (left, right) = (gain(&node.left, best).max(0), gain(&node.right, best).max(0));
        *best = (*best).max(left + node.val + right);
        left + node.val + right // Wrong: the parent would make it a fork.
    }
    let mut best = i32::MIN;
    gain(&root, &mut best);
    best
}

/// The best way down from `node`, with nothing recorded on the way.
fn gain_alone(node: &Tree) -> i32 {
    step();
    let Some(node) = node else { return 0 };
    let node = node.borrow();
    node.val + gain_alone(&node.left).max(gain_alone(&node.right)).max(0)
}

/// Joins the two sides at the root only.
pub fn must_pass_the_root(root: Tree) -> i32 {
    let Some(node) = root else { return i32::MIN };
    let node = node.borrow();
    // Wrong: any node may be the highest.
    gain_alone(&node.left).max(0) + node.val + gain_alone(&node.right).max(0)
}

/// Always takes what the children offer.
pub fn keeps_negative_arms(root: Tree) -> i32 {
    fn gain(node: &Tree, best: &mut i32) -> i32 {
        let Some(node) = node else { return 0 };
        let node = node.borrow();
        // Wrong: no `.max(0)`.
        let (left, right) = (gain(&node.left, best), gain(&node.right, best));
        *best = (*best).max(left + node.val + right);
        node.val + left.max(right)
    }
    let mut best = i32::MIN;
    gain(&root, &mut best);
    best
}

/// Lets the empty path compete.
pub fn best_starts_at_zero(root: Tree) -> i32 {
    fn gain(node: &Tree, best: &mut i32) -> i32 {
        let Some(node) = node else { return 0 };
        let node = node.borrow();
        let (left, right) = (gain(&node.left, best).max(0), gain(&node.right, best).max(0));
        *best = (*best).max(left + node.val + right);
        node.val + left.max(right)
    }
    let mut best = 0; // Wrong: every path may be negative.
    gain(&root, &mut best);
    best
}

/// Tries every highest node, and computes its gains from scratch.
pub fn arms_measured_again(root: Tree) -> i32 {
    let Some(node) = root else { return i32::MIN };
    let node = node.borrow();
    // Wrong: every ancestor walks these subtrees too.
    let here = gain_alone(&node.left).max(0) + node.val + gain_alone(&node.right).max(0);
    here.max(arms_measured_again(node.left.clone())).max(arms_measured_again(node.right.clone()))
}
