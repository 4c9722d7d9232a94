use std::cell::RefCell;
use std::rc::Rc;

impl Solution {
    pub fn copy_random_list(head: Option<Rc<RefCell<Node>>>) -> Option<Rc<RefCell<Node>>> {
        let next = |node: &Rc<RefCell<Node>>| node.borrow().next.clone();
        let mut cur = head.clone();
        while let Some(node) = cur {
            cur = next(&node);
            let copy = Node { val: node.borrow().val, next: cur.clone(), random: None };
            node.borrow_mut().next = Some(Rc::new(RefCell::new(copy)));
        }
        let mut cur = head.clone();
        while let Some(node) = cur {
            let copy = next(&node).unwrap();
            copy.borrow_mut().random = node.borrow().random.as_ref().and_then(next);
            cur = next(&copy);
        }
        let first = next(head.as_ref()?);
        let mut node = head?;
        while let Some(following) = next(&node) {
            node.borrow_mut().next = next(&following);
            node = following;
        }
        first
    }
}
