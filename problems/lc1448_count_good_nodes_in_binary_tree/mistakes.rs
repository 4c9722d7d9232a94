//! Wrong versions of LC 1448. The note gives the reason for each.

use crate::kata::prelude::*;

/// Passes down the node's own value.
pub fn compares_with_the_parent(root: Tree) -> i32 {
    fn dfs(node: &Tree, path_max: i32) -> i32 {
        let Some(node) = node else { return 0 };
        let node = node.borrow();
        let good = i32::from(node.val >= path_max);
        let path_max = node.val; // Wrong: a larger value higher up is forgotten.
        good + dfs(&node.left, path_max) + dfs(&node.right, path_max)
    }
    dfs(&root, i32::MIN)
}

/// Asks for a new maximum.
pub fn equal_is_not_good(root: Tree) -> i32 {
    fn dfs(node: &Tree, path_max: i32) -> i32 {
        let Some(node) = node else { return 0 };
        let node = node.borrow();
        let good = i32::from(node.val > path_max); // Wrong: a tie is good too.
        let path_max = path_max.max(node.val);
        good + dfs(&node.left, path_max) + dfs(&node.right, path_max)
    }
    dfs(&root, i32::MIN)
}

/// Takes 0 for less than any value.
pub fn maximum_starts_at_zero(root: Tree) -> i32 {
    fn dfs(node: &Tree, path_max: i32) -> i32 {
        let Some(node) = node else { return 0 };
        let node = node.borrow();
        let good = i32::from(node.val >= path_max);
        let path_max = path_max.max(node.val);
        good + dfs(&node.left, path_max) + dfs(&node.right, path_max)
    }
    dfs(&root, 0) // Wrong: values may be negative.
}

/// Keeps the maximum in a variable that all calls share.
pub fn one_maximum_for_all_paths(root: Tree) -> i32 {
    fn dfs(node: &Tree, path_max: &mut i32) -> i32 {
        let Some(node) = node else { return 0 };
        let node = node.borrow();
        let good = i32::from(node.val >= *path_max);
        *path_max = node.val.max(*path_max); // Wrong: it outlives this path.
        good + dfs(&node.left, path_max) + dfs(&node.right, path_max)
    }
    let mut path_max = i32::MIN;
    dfs(&root, &mut path_max)
}
