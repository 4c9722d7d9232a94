use super::{Node, Solution};

use std::cell::RefCell;
use std::collections::HashMap;
use std::rc::Rc;

type Shared = Rc<RefCell<Node>>;

impl Solution {
    pub fn clone_graph(node: Option<Rc<RefCell<Node>>>) -> Option<Rc<RefCell<Node>>> {
        fn dfs(node: &Shared, copies: &mut HashMap<i32, Shared>) -> Shared {
            let node = node.borrow();
            if let Some(copy) = copies.get(&node.val) {
                return copy.clone();
            }
            let copy = Rc::new(RefCell::new(Node::new(node.val)));
            // Registered while still empty, so that a way back here finds it.
            copies.insert(node.val, copy.clone());
            for next in &node.neighbors {
                let next_copy = dfs(next, copies);
                copy.borrow_mut().neighbors.push(next_copy);
            }
            copy
        }
        Some(dfs(&node?, &mut HashMap::new()))
    }
}
