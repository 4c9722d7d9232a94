//! Wrong versions of LC 230. The note gives the reason for each.

use crate::kata::prelude::*;

/// Gives each call its own copy of k.
pub fn count_passed_by_value(root: Tree, k: i32) -> Option<i32> {
    fn find(node: &Tree, k: i32) -> Option<i32> {
        let node = node.as_ref()?.borrow();
        // Wrong: the nodes counted on the left are forgotten here.
        find(&node.left, k).or((k == 1).then_some(node.val)).or_else(|| find(&node.right, k - 1))
    }
    find(&root, k)
}

/// Counts a node when it first meets it.
pub fn counts_on_the_way_down(root: Tree, mut k: i32) -> Option<i32> {
    fn find(node: &Tree, k: &mut i32) -> Option<i32> {
        let node = node.as_ref()?.borrow();
        *k -= 1; // Wrong: the left subtree comes first.
        if *k == 0 {
            return Some(node.val);
        }
        find(&node.left, k).or_else(|| find(&node.right, k))
    }
    find(&root, &mut k)
}

/// Takes one `return` for the end of the whole walk.
pub fn answer_overwritten(root: Tree, mut k: i32) -> i32 {
    fn visit(node: &Tree, k: &mut i32, answer: &mut i32) {
        let Some(node) = node else { return };
        let node = node.borrow();
        visit(&node.left, k, answer);
        if *k == 1 {
            *answer = node.val;
            return; // Wrong: k is still 1 for the ancestors that wait.
        }
        *k -= 1;
        visit(&node.right, k, answer);
    }
    let mut answer = -1;
    visit(&root, &mut k, &mut answer);
    answer
}

/// Python's `if found: return found`.
pub fn zero_means_not_found(root: Tree, mut k: i32) -> Option<i32> {
    fn find(node: &Tree, k: &mut i32) -> Option<i32> {
        let node = node.as_ref()?.borrow();
        // Wrong: 0 is an answer.
        if let Some(found) = find(&node.left, k).filter(|&found| found != 0) {
            return Some(found);
        }
        *k -= 1;
        if *k == 0 { Some(node.val) } else { find(&node.right, k) }
    }
    find(&root, &mut k)
}
