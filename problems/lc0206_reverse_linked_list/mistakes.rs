//! Wrong versions of LC 206. The note gives the reason for each.

use crate::kata::prelude::*;

/// Turns the arrow, then tries to follow it.
pub fn next_not_saved(head: Link) -> Link {
    let (mut reversed, mut node) = (None, head);
    while node.is_some() {
        node.set_next(reversed);
        reversed = node.clone();
        node = node.next(); // Wrong: this arrow already points backward.
    }
    reversed
}

/// Starts from the second node, so the first arrow is never turned.
pub fn head_keeps_its_link(head: Link) -> Link {
    head.as_ref()?;
    let (mut reversed, mut node) = (head.clone(), head.next()); // Wrong: `head.next` stays set.
    while node.is_some() {
        let rest = node.next();
        node.set_next(reversed);
        (reversed, node) = (node, rest);
    }
    reversed
}

/// The recursive version, stopping only at the last node.
pub fn empty_list_unguarded(head: Link) -> Link {
    if head.next().is_none() {
        return head; // Wrong: `head` itself may be `None`.
    }
    let reversed = empty_list_unguarded(head.next());
    head.next().set_next(head.clone());
    head.set_next(None);
    reversed
}
