use std::cell::RefCell;
use std::rc::Rc;

use crate::Node;

pub type Graph = Option<Rc<RefCell<Node>>>;

const LARGEST_VALUE: usize = 1 << 16;

thread_local! {
    static GIVEN: RefCell<Vec<Rc<RefCell<Node>>>> = const { RefCell::new(Vec::new()) };
}

/// Cuts the old nodes apart, as they would otherwise keep each other alive.
pub fn forget() {
    for node in GIVEN.take() {
        node.borrow_mut().neighbors.clear();
    }
}

/// Row i lists the neighbours of node i + 1.
pub fn build(rows: Vec<Vec<i32>>) -> Graph {
    let mut nodes = Vec::new();
    for at in 0..rows.len() {
        nodes.push(Rc::new(RefCell::new(Node { val: at as i32 + 1, neighbors: Vec::new() })));
    }
    for at in 0..rows.len() {
        for &other in &rows[at] {
            nodes[at].borrow_mut().neighbors.push(nodes[other as usize - 1].clone());
        }
    }
    let first = nodes.first().cloned();
    GIVEN.set(nodes);
    first
}

pub fn flatten(start: &Graph) -> Result<Vec<Vec<i32>>, &'static str> {
    let Some(start) = start else { return Ok(Vec::new()) };
    let mut rows = Vec::new();
    let mut found = Vec::new();
    let mut stack = vec![start.clone()];
    while let Some(node) = stack.pop() {
        let at = (node.borrow().val as usize).wrapping_sub(1);
        if GIVEN.with_borrow(|given| given.get(at).is_some_and(|old| Rc::ptr_eq(old, &node))) {
            return Err("shared nodes");
        } else if at >= LARGEST_VALUE {
            return Err("an unnumbered node");
        } else if at >= rows.len() {
            rows.resize(at + 1, Vec::new());
            found.resize(at + 1, None);
        }
        if found[at].is_none() {
            found[at] = Some(Rc::as_ptr(&node));
            for other in &node.borrow().neighbors {
                rows[at].push(other.borrow().val);
                stack.push(other.clone());
            }
        } else if found[at] != Some(Rc::as_ptr(&node)) {
            return Err("a node copied twice");
        }
    }
    if start.borrow().val == 1 { Ok(rows) } else { Err("another node's copy") }
}
