use std::cell::RefCell;
use std::rc::{Rc, Weak};

use crate::TreeNode;

pub type Tree = Option<Rc<RefCell<TreeNode>>>;

thread_local! {
    static GIVEN: RefCell<Vec<(Weak<RefCell<TreeNode>>, i32)>> = const { RefCell::new(Vec::new()) };
}

pub fn forget() {
    GIVEN.take();
}

/// From level order, where each node's two children take the next two slots.
pub fn build(slots: Vec<Option<i32>>) -> Tree {
    let mut nodes = Vec::<Rc<RefCell<TreeNode>>>::new();
    let mut given = GIVEN.take();
    for at in 0..slots.len() {
        let Some(val) = slots[at] else { continue };
        let node = Rc::new(RefCell::new(TreeNode { val, left: None, right: None }));
        given.push((Rc::downgrade(&node), val));
        if at % 2 == 1 {
            nodes[at / 2].borrow_mut().left = Some(node.clone());
        } else if at > 0 {
            nodes[at / 2 - 1].borrow_mut().right = Some(node.clone());
        }
        nodes.push(node);
    }
    GIVEN.set(given);
    nodes.first().cloned()
}

pub fn flatten(root: &Tree) -> Result<Vec<Option<i32>>, &'static str> {
    if has_cycle(root) {
        return Err("a cycle");
    }
    let mut queue = vec![root.clone()];
    let mut slots = Vec::new();
    while slots.len() < queue.len() {
        let Some(node) = queue[slots.len()].take() else {
            slots.push(None);
            continue;
        };
        let node = node.borrow();
        slots.push(Some(node.val));
        queue.push(node.left.clone());
        queue.push(node.right.clone());
    }
    while let Some(None) = slots.last() {
        slots.pop();
    }
    Ok(slots)
}

/// A node that is still borrowed is its own ancestor.
fn has_cycle(tree: &Tree) -> bool {
    let Some(node) = tree else { return false };
    let Ok(node) = node.try_borrow_mut() else { return true };
    has_cycle(&node.left) || has_cycle(&node.right)
}

/// The node of a given tree that holds `val`.
pub fn find(val: i32) -> Tree {
    GIVEN.with_borrow(|given| given.iter().find(|given| given.1 == val)?.0.upgrade())
}

/// The value of a node, which must be one of a given tree.
pub fn identify(node: &Tree) -> Result<Option<i32>, &'static str> {
    let Some(node) = node else { return Ok(None) };
    let is_given =
        GIVEN.with_borrow(|given| given.iter().any(|given| given.0.as_ptr() == Rc::as_ptr(node)));
    if is_given { Ok(Some(node.borrow().val)) } else { Err("a new node") }
}
