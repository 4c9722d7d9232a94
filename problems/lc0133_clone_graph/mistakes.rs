//! Wrong versions of LC 133. The note gives the reason for each.

use std::cell::RefCell;
use std::collections::HashMap;
use std::rc::Rc;

use crate::kata::prelude::*;

type Shared = Rc<RefCell<Node>>;

/// Makes one new node, and gives it a new list of the old neighbors.
pub fn shallow_copy(node: Graph) -> Graph {
    let node = node?;
    let mut copy = Node::new(node.borrow().val);
    copy.neighbors = node.borrow().neighbors.clone(); // Wrong: these are the original nodes.
    Some(Rc::new(RefCell::new(copy)))
}

/// Stores a copy only when it is finished, as a memo would.
pub fn registered_too_late(node: Option<Rc<RefCell<Node>>>) -> Option<Rc<RefCell<Node>>> {
    fn dfs(node: &Shared, copies: &mut HashMap<i32, Shared>) -> Shared {
        step();
        let node = node.borrow();
        if let Some(copy) = copies.get(&node.val) {
            return copy.clone();
        }
        let copy = Rc::new(RefCell::new(Node::new(node.val)));
        for next in &node.neighbors {
            let next_copy = dfs(next, copies);
            copy.borrow_mut().neighbors.push(next_copy);
        }
        copies.insert(node.val, copy.clone()); // Wrong: the neighbors have already asked.
        copy
    }
    Some(dfs(&node?, &mut HashMap::new()))
}

/// Treats a neighbor that has a copy as nothing left to do.
pub fn visited_neighbour_skipped(node: Option<Rc<RefCell<Node>>>) -> Option<Rc<RefCell<Node>>> {
    fn dfs(node: &Shared, copies: &mut HashMap<i32, Shared>) -> Shared {
        let node = node.borrow();
        let copy = Rc::new(RefCell::new(Node::new(node.val)));
        copies.insert(node.val, copy.clone());
        for next in &node.neighbors {
            if copies.contains_key(&next.borrow().val) {
                continue; // Wrong: the edge still needs its link.
            }
            let next_copy = dfs(next, copies);
            copy.borrow_mut().neighbors.push(next_copy);
        }
        copy
    }
    Some(dfs(&node?, &mut HashMap::new()))
}

/// Takes a node with no neighbors for a case with nothing to copy.
pub fn lone_node_returned(node: Option<Rc<RefCell<Node>>>) -> Option<Rc<RefCell<Node>>> {
    fn dfs(node: &Shared, copies: &mut HashMap<i32, Shared>) -> Shared {
        let node = node.borrow();
        if let Some(copy) = copies.get(&node.val) {
            return copy.clone();
        }
        let copy = Rc::new(RefCell::new(Node::new(node.val)));
        copies.insert(node.val, copy.clone());
        for next in &node.neighbors {
            let next_copy = dfs(next, copies);
            copy.borrow_mut().neighbors.push(next_copy);
        }
        copy
    }
    if node.as_ref()?.borrow().neighbors.is_empty() {
        return node; // Wrong: this is the original.
    }
    Some(dfs(&node?, &mut HashMap::new()))
}
