//! Wrong versions of LC 102. The note gives the reason for each.

use std::collections::VecDeque;

use crate::kata::prelude::*;

/// Asks the queue for its length on every turn, as a C-style `for` does.
pub fn length_read_while_it_changes(tree: Nodes) -> Grid {
    let mut levels = Vec::new();
    let mut queue: VecDeque<_> = tree.root().into_iter().collect();
    while !queue.is_empty() {
        let mut level = Vec::new();
        // Wrong: the length now counts the next level too.
        while level.len() < queue.len() {
            let node = queue.pop_front().unwrap();
            level.push(tree.val[node]);
            queue.extend(tree.children(node));
        }
        levels.push(level);
    }
    levels
}

/// Uses the queue as a stack.
pub fn pops_the_newest(tree: Nodes) -> Grid {
    let mut levels = Vec::new();
    let mut queue: VecDeque<_> = tree.root().into_iter().collect();
    while !queue.is_empty() {
        let mut level = Vec::new();
        for _ in 0..queue.len() {
            let node = queue.pop_back().unwrap(); // Wrong: the oldest must leave first.
            level.push(tree.val[node]);
            queue.extend(tree.children(node));
        }
        levels.push(level);
    }
    levels
}

/// Enqueues missing children, and skips them when they come out.
pub fn nulls_make_a_level(tree: Nodes) -> Grid {
    let mut levels = Vec::new();
    let mut queue: VecDeque<_> = tree.root().map(Some).into_iter().collect();
    while !queue.is_empty() {
        let mut level = Vec::new();
        for _ in 0..queue.len() {
            let Some(node) = queue.pop_front().unwrap() else { continue };
            level.push(tree.val[node]);
            queue.extend([tree.left[node], tree.right[node]]);
        }
        levels.push(level); // Wrong: the last round has only nulls.
    }
    levels
}

/// Checks every child before it enqueues it, but not the root.
pub fn empty_root_enqueued(tree: Nodes) -> Grid {
    let mut levels = Vec::new();
    let mut queue = VecDeque::from([tree.root().unwrap()]); // Wrong: there may be no root.
    while !queue.is_empty() {
        let mut level = Vec::new();
        for _ in 0..queue.len() {
            let node = queue.pop_front().unwrap();
            level.push(tree.val[node]);
            queue.extend(tree.children(node));
        }
        levels.push(level);
    }
    levels
}
