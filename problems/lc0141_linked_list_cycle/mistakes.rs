//! Wrong versions of LC 141. The note gives the reason for each.

use std::collections::HashSet;

use crate::kata::prelude::*;

/// Remembers the values that it has passed.
pub fn values_for_nodes(head: Link) -> bool {
    let mut seen = HashSet::new();
    let mut node = head;
    while node.is_some() {
        if !seen.insert(node.val()) {
            return true; // Wrong: two nodes may hold one value.
        }
        node = node.next();
    }
    false
}

/// Looks for the meeting at the top of the loop.
pub fn compares_before_moving(head: Link) -> bool {
    let (mut slow, mut fast) = (head.clone(), head);
    while fast.is_some() && fast.next().is_some() {
        if slow.is(&fast) {
            return true; // Wrong: they start together.
        }
        (slow, fast) = (slow.next(), fast.next().next());
    }
    false
}

/// Checks one node, then hops over two.
pub fn second_hop_unguarded(head: Link) -> bool {
    let (mut slow, mut fast) = (head.clone(), head);
    while fast.is_some() {
        (slow, fast) = (slow.next(), fast.next().next()); // Wrong: `fast.next` may be `None`.
        if slow.is(&fast) {
            return true;
        }
    }
    false
}
