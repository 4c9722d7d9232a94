//! A `Link` used as Python uses a node, for the pointer mistakes that a `Box` rules out.

use std::cell::RefCell;
use std::rc::Rc;

use crate::kata::shape::glue::linked_node::LinkedNode;
use crate::kata::shape::glue::looped::Link;

const NO_NODE: &str = "followed a null pointer";

/// Reading or writing through `None` panics, where Python raises `AttributeError`.
pub trait Pointer {
    /// A new node that points to `next`.
    fn before(val: i32, next: Link) -> Link;
    fn val(&self) -> i32;
    fn next(&self) -> Link;
    fn set_next(&self, next: Link);
    /// Python's `is`.
    fn is(&self, other: &Link) -> bool;
}

impl Pointer for Link {
    fn before(val: i32, next: Link) -> Link {
        let mut node = LinkedNode::new(val);
        node.next = next;
        Some(Rc::new(RefCell::new(node)))
    }

    fn val(&self) -> i32 {
        self.as_ref().expect(NO_NODE).borrow().val
    }

    fn next(&self) -> Link {
        self.as_ref().expect(NO_NODE).borrow().next.clone()
    }

    fn set_next(&self, next: Link) {
        self.as_ref().expect(NO_NODE).borrow_mut().next = next;
    }

    fn is(&self, other: &Link) -> bool {
        self.as_ref().map(Rc::as_ptr) == other.as_ref().map(Rc::as_ptr)
    }
}
