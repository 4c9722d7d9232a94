//! Wrong versions of LC 21. The note gives the reason for each.

use crate::kata::prelude::*;

/// Copies nodes while both lists last.
pub fn remainder_dropped(mut list1: Link, mut list2: Link) -> Link {
    let dummy = Link::before(0, None);
    let mut tail = dummy.clone();
    while list1.is_some() && list2.is_some() {
        let smaller = if list1.val() <= list2.val() { &mut list1 } else { &mut list2 };
        tail.set_next(smaller.clone());
        *smaller = smaller.next();
        tail = tail.next();
    }
    dummy.next() // Wrong: one list still has nodes.
}

/// Attaches every node to the dummy.
pub fn tail_left_behind(mut list1: Link, mut list2: Link) -> Link {
    let dummy = Link::before(0, None);
    let tail = dummy.clone();
    while list1.is_some() && list2.is_some() {
        let smaller = if list1.val() <= list2.val() { &mut list1 } else { &mut list2 };
        tail.set_next(smaller.clone());
        *smaller = smaller.next(); // Wrong: `tail` must advance too.
    }
    tail.set_next(list1.or(list2));
    dummy.next()
}

/// Merges like a union of sets.
pub fn tie_keeps_one_node(mut list1: Link, mut list2: Link) -> Link {
    let dummy = Link::before(0, None);
    let mut tail = dummy.clone();
    while list1.is_some() && list2.is_some() {
        if list1.val() == list2.val() {
            list2 = list2.next(); // Wrong: this node is never attached.
            tail.set_next(list1.clone());
            list1 = list1.next();
        } else {
            let smaller = if list1.val() < list2.val() { &mut list1 } else { &mut list2 };
            tail.set_next(smaller.clone());
            *smaller = smaller.next();
        }
        tail = tail.next();
    }
    tail.set_next(list1.or(list2));
    dummy.next()
}
