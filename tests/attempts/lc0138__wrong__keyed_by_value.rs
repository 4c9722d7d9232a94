use std::cell::RefCell;
use std::collections::HashMap;
use std::rc::Rc;

impl Solution {
    pub fn copy_random_list(head: Option<Rc<RefCell<Node>>>) -> Option<Rc<RefCell<Node>>> {
        let nodes: Vec<_> = std::iter::successors(head, |n| n.borrow().next.clone()).collect();
        let copies: Vec<_> =
            nodes.iter().map(|n| Rc::new(RefCell::new(Node::new(n.borrow().val)))).collect();
        let index: HashMap<i32, usize> = nodes.iter().map(|n| n.borrow().val).zip(0..).collect();
        for i in 0..nodes.len() {
            let target = nodes[i].borrow().random.as_ref().map(|r| index[&r.borrow().val]);
            copies[i].borrow_mut().next = copies.get(i + 1).cloned();
            copies[i].borrow_mut().random = target.map(|at| copies[at].clone());
        }
        copies.first().cloned()
    }
}
