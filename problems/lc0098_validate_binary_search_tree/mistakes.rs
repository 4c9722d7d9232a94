//! Wrong versions of LC 98. The note gives the reason for each.

use crate::kata::prelude::*;

/// Compares each node with its parent alone.
pub fn checks_only_children(root: Tree) -> bool {
    fn valid(node: &Tree, low: i64, high: i64) -> bool {
        let Some(node) = node else { return true };
        let node = node.borrow();
        let val = i64::from(node.val);
        // Wrong: the bounds from higher up are dropped.
        low < val
            && val < high
            && valid(&node.left, i64::MIN, val)
            && valid(&node.right, val, i64::MAX)
    }
    valid(&root, i64::MIN, i64::MAX)
}

/// Lets a value sit on its bound.
pub fn allows_equal_values(root: Tree) -> bool {
    fn valid(node: &Tree, low: i64, high: i64) -> bool {
        let Some(node) = node else { return true };
        let node = node.borrow();
        let val = i64::from(node.val);
        // Wrong: the interval is open.
        low <= val && val <= high && valid(&node.left, low, val) && valid(&node.right, val, high)
    }
    valid(&root, i64::MIN, i64::MAX)
}

/// Takes the ends of `i32` for infinity.
pub fn integer_limits_as_bounds(root: Tree) -> bool {
    fn valid(node: &Tree, low: i32, high: i32) -> bool {
        let Some(node) = node else { return true };
        let node = node.borrow();
        let val = node.val;
        low < val && val < high && valid(&node.left, low, val) && valid(&node.right, val, high)
    }
    valid(&root, i32::MIN, i32::MAX) // Wrong: a node may hold either.
}

/// Python's `if low and …`, where `None` means no bound.
pub fn zero_bound_is_skipped(root: Tree) -> bool {
    fn valid(node: &Tree, low: Option<i32>, high: Option<i32>) -> bool {
        let Some(node) = node else { return true };
        let node = node.borrow();
        let truthy = |bound: Option<i32>| bound.filter(|&bound| bound != 0); // Wrong: 0 is a bound.
        truthy(low).is_none_or(|low| low < node.val)
            && truthy(high).is_none_or(|high| node.val < high)
            && valid(&node.left, low, Some(node.val))
            && valid(&node.right, Some(node.val), high)
    }
    valid(&root, None, None)
}
