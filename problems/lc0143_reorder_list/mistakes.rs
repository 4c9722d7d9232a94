//! Wrong versions of LC 143. The note gives the reason for each.

use crate::kata::prelude::*;

/// Reads the values into an array, and writes them back in the new order.
pub fn rewrites_values(head: &mut List) {
    let nodes = std::iter::successors(head.as_deref(), |node| node.next.as_deref());
    let values: Vec<i32> = nodes.map(|node| node.val).collect();
    let mut rest = head;
    for value in super::place_by_index(values) {
        let node = rest.as_mut().expect("one node for each value");
        node.val = value; // Wrong: the nodes must move, and their values must not.
        rest = &mut node.next;
    }
}

/// Leaves the middle node pointing into the second half.
pub fn halves_not_cut(head: &mut Link) {
    let second = middle(head).next(); // Wrong: `middle.next` is not cleared.
    merge(head.clone(), reverse(second));
}

/// Merges in the second half as it stands.
pub fn back_half_not_reversed(head: &mut Link) {
    let middle = middle(head);
    let second = middle.next();
    middle.set_next(None);
    merge(head.clone(), second); // Wrong: it must start from the last node.
}

/// Fetches the last node again for every other place.
pub fn walks_to_the_tail_each_time(head: &mut Link) {
    let mut first = head.clone();
    while first.next().is_some() && first.next().next().is_some() {
        let mut before_tail = first.clone();
        while before_tail.next().next().is_some() {
            step();
            before_tail = before_tail.next(); // Wrong: a whole walk for one node.
        }
        let tail = before_tail.next();
        before_tail.set_next(None);
        tail.set_next(first.next());
        first.set_next(tail.clone());
        first = tail.next();
    }
}

/// The last node of the first half.
fn middle(head: &Link) -> Link {
    let (mut slow, mut fast) = (head.clone(), head.next());
    while fast.is_some() && fast.next().is_some() {
        (slow, fast) = (slow.next(), fast.next().next());
    }
    slow
}

fn reverse(mut node: Link) -> Link {
    let mut reversed = None;
    while node.is_some() {
        let rest = node.next();
        node.set_next(reversed);
        (reversed, node) = (node, rest);
    }
    reversed
}

fn merge(mut first: Link, mut second: Link) {
    while second.is_some() {
        let (first_next, second_next) = (first.next(), second.next());
        first.set_next(second.clone());
        second.set_next(first_next.clone());
        (first, second) = (first_next, second_next);
    }
}
