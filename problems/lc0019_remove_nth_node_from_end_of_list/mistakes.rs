//! Wrong versions of LC 19. The note gives the reason for each.

use crate::kata::prelude::*;

/// Starts both pointers on the head.
pub fn no_dummy(head: Link, n: i32) -> Link {
    let mut before = head.clone(); // Wrong: the head has no node before it.
    let mut scout = (0..n).fold(before.clone(), |node, _| node.next());
    while scout.next().is_some() {
        (before, scout) = (before.next(), scout.next());
    }
    before.set_next(before.next().next());
    head
}

/// Has a dummy node, and does not ask it where the list starts.
pub fn returns_old_head(head: Link, n: i32) -> Link {
    let mut before = Link::before(0, head.clone());
    let mut scout = (0..n).fold(before.clone(), |node, _| node.next());
    while scout.next().is_some() {
        (before, scout) = (before.next(), scout.next());
    }
    before.set_next(before.next().next());
    head // Wrong: this may be the node just removed.
}

/// Lets the scout run off the end.
pub fn stops_on_the_target(head: Link, n: i32) -> Link {
    let dummy = Link::before(0, head);
    let mut before = dummy.clone();
    let mut scout = (0..n).fold(before.clone(), |node, _| node.next());
    // Wrong: one step too many.
    while scout.is_some() {
        (before, scout) = (before.next(), scout.next());
    }
    before.set_next(before.next().next());
    dummy.next()
}

/// Counts the nodes first, and takes the list of one node for the only special case.
pub fn counted_walk_misses_the_head(head: Link, n: i32) -> Link {
    head.next()?;
    let len = std::iter::successors(head.clone(), |node| node.borrow().next.clone()).count();
    // Wrong: to remove the head, this would have to take -1 steps.
    let before = (0..len as i32 - n - 1).fold(head.clone(), |node, _| node.next());
    before.set_next(before.next().next());
    head
}
