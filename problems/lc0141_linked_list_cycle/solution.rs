use super::{LinkedNode as ListNode, Solution};

use std::cell::RefCell;
use std::rc::Rc;

impl Solution {
    pub fn has_cycle(head: Option<Rc<RefCell<ListNode>>>) -> bool {
        let next = |node: Option<Rc<RefCell<ListNode>>>| node?.borrow().next.clone();
        let (mut slow, mut fast) = (head.clone(), head);
        loop {
            slow = next(slow);
            fast = next(next(fast));
            match (&slow, &fast) {
                (Some(slow), Some(fast)) if Rc::ptr_eq(slow, fast) => return true,
                (_, None) => return false,
                _ => {}
            }
        }
    }
}
