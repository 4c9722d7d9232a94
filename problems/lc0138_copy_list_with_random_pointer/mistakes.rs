//! Wrong versions of LC 138. The note gives the reason for each.

use std::cell::RefCell;
use std::collections::HashMap;
use std::rc::Rc;

use crate::kata::prelude::*;

type Shared = Rc<RefCell<RandomNode>>;

/// Copies `random` as if it were a value.
pub fn random_points_to_the_original(head: RandomList) -> RandomList {
    let copies = copy_along_next(&head);
    for (node, copy) in nodes(&head).zip(&copies) {
        copy.borrow_mut().random = node.borrow().random.clone(); // Wrong: this is an original.
    }
    copies.first().cloned()
}

/// Finds a node's copy by its value.
pub fn keyed_by_value(head: RandomList) -> RandomList {
    let copies = copy_along_next(&head);
    let mut by_value = HashMap::new();
    for copy in &copies {
        by_value.insert(copy.borrow().val, copy.clone()); // Wrong: an equal value replaces it.
    }
    for (node, copy) in nodes(&head).zip(&copies) {
        if let Some(target) = &node.borrow().random {
            copy.borrow_mut().random = by_value.get(&target.borrow().val).cloned();
        }
    }
    copies.first().cloned()
}

/// Sets `random` in the pass that fills the map.
pub fn one_pass_misses_later_nodes(head: RandomList) -> RandomList {
    let copies = copy_along_next(&head);
    let mut by_address = HashMap::new();
    for (node, copy) in nodes(&head).zip(&copies) {
        by_address.insert(Rc::as_ptr(&node), copy.clone());
        if let Some(target) = &node.borrow().random {
            // Wrong: a later node is not in the map yet.
            copy.borrow_mut().random = by_address.get(&Rc::as_ptr(target)).cloned();
        }
    }
    copies.first().cloned()
}

/// Makes a node wherever it needs one.
pub fn new_node_for_each_random(head: RandomList) -> RandomList {
    let copies = copy_along_next(&head);
    for (node, copy) in nodes(&head).zip(&copies) {
        // Wrong: the target already has a copy in the list.
        copy.borrow_mut().random = node.borrow().random.as_ref().map(bare_copy);
    }
    copies.first().cloned()
}

fn nodes(head: &RandomList) -> impl Iterator<Item = Shared> {
    std::iter::successors(head.clone(), |node| node.borrow().next.clone())
}

fn bare_copy(node: &Shared) -> Shared {
    Rc::new(RefCell::new(RandomNode::new(node.borrow().val)))
}

fn copy_along_next(head: &RandomList) -> Vec<Shared> {
    let copies: Vec<Shared> = nodes(head).map(|node| bare_copy(&node)).collect();
    for pair in copies.windows(2) {
        pair[0].borrow_mut().next = Some(pair[1].clone());
    }
    copies
}
