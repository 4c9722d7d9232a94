//! Wrong versions of LC 19. The note gives the reason for each.

use crate::kata::prelude::*;

/// Starts both pointers on the head.
pub fn no_dummy(head: Link, n: i32) -> Link {
    let mut slow = head.clone(); // Wrong: the head has no node before it.
    let mut fast = (0..n).fold(slow.clone(), |node, _| node.next());
    while fast.next().is_some() {
        (slow, fast) = (slow.next(), fast.next());
    }
    slow.set_next(slow.next().next());
    head
}

/// Has a dummy node, and does not ask it where the list starts.
pub fn returns_old_head(head: Link, n: i32) -> Link {
    let mut slow = Link::before(0, head.clone());
    let mut fast = (0..n).fold(slow.clone(), |node, _| node.next());
    while fast.next().is_some() {
        (slow, fast) = (slow.next(), fast.next());
    }
    slow.set_next(slow.next().next());
    head // Wrong: this may be the node just removed.
}

/// Lets the fast pointer run off the end.
pub fn stops_on_the_target(head: Link, n: i32) -> Link {
    let dummy = Link::before(0, head);
    let mut slow = dummy.clone();
    let mut fast = (0..n).fold(slow.clone(), |node, _| node.next());
    // Wrong: one step too many.
    while fast.is_some() {
        (slow, fast) = (slow.next(), fast.next());
    }
    slow.set_next(slow.next().next());
    dummy.next()
}

/// Counts the nodes first, and takes the list of one node for the only special case.
pub fn counted_walk_misses_the_head(head: Link, n: i32) -> Link {
    head.next()?;
    let len = std::iter::successors(head.clone(), |node| node.borrow().next.clone()).count();
    // Wrong: to remove the head, this would have to take -1 steps.
    let slow = (0..len as i32 - n - 1).fold(head.clone(), |node, _| node.next());
    slow.set_next(slow.next().next());
    head
}
