//! Wrong versions of LC 25. The note gives the reason for each.

use crate::kata::prelude::*;

/// Takes up to k nodes as a group.
pub fn short_group_reversed(head: Link, k: i32) -> Link {
    let dummy = Link::before(0, head);
    let mut group_prev = dummy.clone();
    while group_prev.next().is_some() {
        // Wrong: fewer than k nodes must stay as they are.
        let kth = following(&group_prev).take(k as usize).last().flatten();
        let first = group_prev.next();
        reverse(&first, &kth, kth.next());
        group_prev.set_next(kth);
        group_prev = first;
    }
    dummy.next()
}

/// Reverses a group as if it were a whole list.
pub fn rest_cut_off(head: Link, k: i32) -> Link {
    let dummy = Link::before(0, head);
    let mut group_prev = dummy.clone();
    while let Some(kth) = following(&group_prev).nth(k as usize - 1) {
        let first = group_prev.next();
        reverse(&first, &kth, None); // Wrong: the group's new tail must lead to the next group.
        group_prev.set_next(kth);
        group_prev = first;
    }
    dummy.next()
}

/// Joins a group to what follows it, but not to what comes before.
pub fn new_front_not_linked(head: Link, k: i32) -> Link {
    let dummy = Link::before(0, head);
    let mut group_prev = dummy.clone();
    while let Some(kth) = following(&group_prev).nth(k as usize - 1) {
        let first = group_prev.next();
        reverse(&first, &kth, kth.next());
        group_prev = first; // Wrong: the old `group_prev` still points to `first`.
    }
    dummy.next()
}

/// Reverses the values in an array, and writes them back.
pub fn rewrites_values(mut head: List, k: i32) -> List {
    let nodes = std::iter::successors(head.as_deref(), |node| node.next.as_deref());
    let values: Vec<i32> = nodes.map(|node| node.val).collect();
    let mut rest = &mut head;
    for value in super::reverse_chunks(values, k) {
        let node = rest.as_mut().expect("one node for each value");
        node.val = value; // Wrong: the nodes must move, and their values must not.
        rest = &mut node.next;
    }
    head
}

fn following(node: &Link) -> impl Iterator<Item = Link> + use<> {
    std::iter::successors(node.next(), |node| node.borrow().next.clone()).map(Some)
}

/// Turns the links from `first` to `kth`, and points `first` to `prev`.
fn reverse(first: &Link, kth: &Link, mut prev: Link) {
    let group_next = kth.next();
    let mut curr = first.clone();
    while !curr.is(&group_next) {
        let next = curr.next();
        curr.set_next(prev);
        prev = curr;
        curr = next;
    }
}
