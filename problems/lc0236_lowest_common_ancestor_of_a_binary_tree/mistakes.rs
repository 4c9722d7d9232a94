//! Wrong versions of LC 236. The note gives the reason for each.

use crate::kata::prelude::*;

/// Chooses a side by comparing values, as in 235.
pub fn assumes_a_search_tree(root: Tree, p: i32, q: i32) -> Tree {
    let node = root.as_ref()?.borrow();
    // Wrong: a value says nothing of where its node is.
    if p < node.val && q < node.val {
        return assumes_a_search_tree(node.left.clone(), p, q);
    }
    if p > node.val && q > node.val {
        return assumes_a_search_tree(node.right.clone(), p, q);
    }
    root.clone()
}

/// Searches as if for one node.
pub fn stops_at_the_first_find(root: Tree, p: i32, q: i32) -> Tree {
    let node = root.as_ref()?.borrow();
    if node.val == p || node.val == q {
        return root.clone();
    }
    let left = stops_at_the_first_find(node.left.clone(), p, q);
    if left.is_some() {
        return left; // Wrong: the other target may be on the right.
    }
    stops_at_the_first_find(node.right.clone(), p, q)
}

/// Reports nothing unless both sides do.
pub fn find_not_passed_up(root: Tree, p: i32, q: i32) -> Tree {
    let node = root.as_ref()?.borrow();
    if node.val == p || node.val == q {
        return root.clone();
    }
    let left = find_not_passed_up(node.left.clone(), p, q);
    let right = find_not_passed_up(node.right.clone(), p, q);
    if left.is_some() && right.is_some() {
        return root.clone();
    }
    None // Wrong: what one side found is lost.
}

/// Steps down to the child that holds both targets.
pub fn searches_each_subtree_again(root: Nodes, p: i32, q: i32) -> i32 {
    let mut at = 0;
    // Wrong: each step searches nearly the same nodes as the last.
    while let Some(child) = root.children(at).find(|&child| holds_both(&root, child, [p, q])) {
        at = child;
    }
    root.val[at]
}

fn holds_both(tree: &Nodes, top: usize, targets: [i32; 2]) -> bool {
    let mut found = 0;
    let mut stack = vec![top];
    while let Some(at) = stack.pop() {
        step();
        found += usize::from(targets.contains(&tree.val[at]));
        stack.extend(tree.children(at));
    }
    found == 2
}
