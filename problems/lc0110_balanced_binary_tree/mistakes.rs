//! Wrong versions of LC 110. The note gives the reason for each.

use crate::kata::prelude::*;

/// Compares the two subtrees of the root, and no others.
pub fn checks_only_the_root(root: Tree) -> bool {
    let Some(node) = root else { return true };
    let node = node.borrow();
    // Wrong: every node below must pass the same test.
    (longest(&node.left) - longest(&node.right)).abs() <= 1
}

/// Returns -1 for a failure, and then takes it for a height.
pub fn failure_not_passed_up(root: Tree) -> bool {
    fn height(node: &Tree) -> i32 {
        let Some(node) = node else { return 0 };
        let left = height(&node.borrow().left);
        let right = height(&node.borrow().right);
        // Wrong: -1 is within 1 of an empty side, and of another -1.
        if (left - right).abs() > 1 {
            return -1;
        }
        1 + left.max(right)
    }
    height(&root) != -1
}

/// Asks that all the ways down be about equally long.
pub fn compares_shortest_and_longest(root: Tree) -> bool {
    longest(&root) - shortest(&root) <= 1 // Wrong: differences of 1 add up along a path.
}

fn longest(node: &Tree) -> i32 {
    let Some(node) = node else { return 0 };
    1 + longest(&node.borrow().left).max(longest(&node.borrow().right))
}

fn shortest(node: &Tree) -> i32 {
    let Some(node) = node else { return 0 };
    1 + shortest(&node.borrow().left).min(shortest(&node.borrow().right))
}
