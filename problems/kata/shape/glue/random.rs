use std::cell::RefCell;
use std::rc::Rc;

use crate::RandomNode;

pub type RandomList = Option<Rc<RefCell<RandomNode>>>;

thread_local! {
    static GIVEN: RefCell<Vec<Rc<RefCell<RandomNode>>>> = const { RefCell::new(Vec::new()) };
}

/// Cuts the old nodes apart, as they would otherwise keep each other alive.
pub fn forget() {
    for node in GIVEN.take() {
        node.borrow_mut().next = None;
        node.borrow_mut().random = None;
    }
}

/// Each row is a node's value, and the index of the node that its `random` points to.
pub fn build(rows: Vec<Vec<Option<i32>>>) -> RandomList {
    let mut nodes = Vec::new();
    for row in &rows {
        let val = row[0].unwrap_or(0);
        nodes.push(Rc::new(RefCell::new(RandomNode { val, next: None, random: None })));
    }
    for at in 0..nodes.len() {
        nodes[at].borrow_mut().next = nodes.get(at + 1).cloned();
        if let Some(target) = rows[at][1] {
            nodes[at].borrow_mut().random = Some(nodes[target as usize].clone());
        }
    }
    let head = nodes.first().cloned();
    GIVEN.set(nodes);
    head
}

pub fn flatten(head: &RandomList) -> Result<Vec<Vec<Option<i32>>>, &'static str> {
    let mut nodes = Vec::new();
    let mut link = head.clone();
    while let Some(node) = link {
        if is_given(&node) {
            return Err("shared nodes");
        } else if index_in(&nodes, &node).is_some() {
            return Err("a cycle");
        }
        link = node.borrow().next.clone();
        nodes.push(node);
    }
    let mut rows = Vec::new();
    for node in &nodes {
        let index = match &node.borrow().random {
            None => None,
            Some(target) if is_given(target) => return Err("shared nodes"),
            Some(target) => Some(index_in(&nodes, target).ok_or("a node outside the list")?),
        };
        rows.push(vec![Some(node.borrow().val), index]);
    }
    Ok(rows)
}

fn is_given(node: &Rc<RefCell<RandomNode>>) -> bool {
    GIVEN.with_borrow(|given| index_in(given, node).is_some())
}

/// A list has at most a thousand nodes, and a scan compiles sooner than a hash map.
fn index_in(nodes: &[Rc<RefCell<RandomNode>>], wanted: &Rc<RefCell<RandomNode>>) -> Option<i32> {
    let mut at = 0;
    while at < nodes.len() {
        if Rc::ptr_eq(&nodes[at], wanted) {
            return Some(at as i32);
        }
        at += 1;
    }
    None
}
