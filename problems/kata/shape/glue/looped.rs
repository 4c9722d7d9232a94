use std::cell::RefCell;
use std::rc::{Rc, Weak};

use crate::LinkedNode;

pub type Link = Option<Rc<RefCell<LinkedNode>>>;

thread_local! {
    static GIVEN: RefCell<Vec<(Weak<RefCell<LinkedNode>>, i32)>> = const { RefCell::new(Vec::new()) };
}

/// Cuts the old nodes apart, as a loop would otherwise never be freed.
pub fn forget() {
    for (node, _) in GIVEN.take() {
        if let Some(node) = node.upgrade() {
            node.borrow_mut().next = None;
        }
    }
}

/// The last node points to the one at `pos`, if that is not -1.
pub fn build((values, pos): (Vec<i32>, i32)) -> Link {
    let mut head: Link = None;
    let mut tail: Link = None;
    let mut given = GIVEN.take();
    for at in (0..values.len()).rev() {
        let node = Rc::new(RefCell::new(LinkedNode { val: values[at], next: head }));
        given.push((Rc::downgrade(&node), values[at]));
        let last = tail.get_or_insert_with(|| node.clone());
        if at as i32 == pos {
            last.borrow_mut().next = Some(node.clone());
        }
        head = Some(node);
    }
    GIVEN.set(given);
    head
}

pub fn flatten(list: &Link) -> Result<Vec<i32>, &'static str> {
    // A node that is still borrowed is one that the walk has passed.
    fn walk(list: &Link, values: &mut Vec<i32>) -> Result<(), &'static str> {
        let Some(node) = list else { return Ok(()) };
        let Ok(node) = node.try_borrow_mut() else { return Err("a cycle") };
        values.push(node.val);
        walk(&node.next, values)
    }
    let mut values = Vec::new();
    walk(list, &mut values).map(|()| values)
}

pub fn flatten_relinked(list: &Link) -> Result<Vec<i32>, &'static str> {
    let is_rewritten = GIVEN.with_borrow(|given| {
        given.iter().any(|(node, val)| node.upgrade().is_some_and(|now| now.borrow().val != *val))
    });
    if is_rewritten { Err("rewritten values") } else { flatten(list) }
}
