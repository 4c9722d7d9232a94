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

/// Leaves the middle node pointing into the back half.
pub fn halves_not_cut(head: &mut Link) {
    let back = middle(head).next(); // Wrong: `middle.next` is not cleared.
    weave(head.clone(), reverse(back));
}

/// Weaves in the back half as it stands.
pub fn back_half_not_reversed(head: &mut Link) {
    let middle = middle(head);
    let back = middle.next();
    middle.set_next(None);
    weave(head.clone(), back); // Wrong: it must start from the last node.
}

/// Fetches the last node again for every second place.
pub fn walks_to_the_tail_each_time(head: &mut Link) {
    let mut front = head.clone();
    while front.next().is_some() && front.next().next().is_some() {
        let mut before_tail = front.clone();
        while before_tail.next().next().is_some() {
            step();
            before_tail = before_tail.next(); // Wrong: a whole walk for one node.
        }
        let tail = before_tail.next();
        before_tail.set_next(None);
        tail.set_next(front.next());
        front.set_next(tail.clone());
        front = tail.next();
    }
}

/// The last node of the front half.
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

fn weave(mut front: Link, mut back: Link) {
    while back.is_some() {
        let (front_rest, back_rest) = (front.next(), back.next());
        front.set_next(back.clone());
        back.set_next(front_rest.clone());
        (front, back) = (front_rest, back_rest);
    }
}
