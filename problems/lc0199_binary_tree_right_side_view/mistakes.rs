//! Wrong versions of LC 199. The note gives the reason for each.

use std::collections::VecDeque;

use crate::kata::prelude::*;

/// Walks down the right edge, and turns left only where it must.
pub fn follows_one_path(mut root: Tree) -> Vec<i32> {
    let mut view = Vec::new();
    while let Some(node) = root {
        let node = node.borrow();
        view.push(node.val);
        root = node.right.clone().or(node.left.clone()); // Wrong: the other side may be deeper.
    }
    view
}

/// Starts each level from the right, but still takes its last node.
pub fn enqueues_right_first(root: Tree) -> Vec<i32> {
    let mut view = Vec::new();
    let mut queue = VecDeque::from_iter(root);
    while let Some(last) = queue.back() {
        view.push(last.borrow().val);
        for _ in 0..queue.len() {
            let node = queue.pop_front().unwrap();
            queue.extend(node.borrow().right.clone()); // Wrong: the last is now the leftmost.
            queue.extend(node.borrow().left.clone());
        }
    }
    view
}

/// Takes it that there is a root.
pub fn empty_root_enqueued(root: Tree) -> Vec<i32> {
    let mut view = Vec::new();
    let mut queue = VecDeque::from([root.unwrap()]); // Wrong: the tree may be empty.
    while let Some(last) = queue.back() {
        view.push(last.borrow().val);
        for _ in 0..queue.len() {
            let node = queue.pop_front().unwrap();
            queue.extend(node.borrow().left.clone());
            queue.extend(node.borrow().right.clone());
        }
    }
    view
}
