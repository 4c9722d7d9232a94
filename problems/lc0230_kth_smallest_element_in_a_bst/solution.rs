use super::{Solution, TreeNode};

use std::cell::RefCell;
use std::rc::Rc;

impl Solution {
    pub fn kth_smallest(root: Option<Rc<RefCell<TreeNode>>>, mut k: i32) -> i32 {
        let mut waiting = Vec::new();
        let mut next = root;
        loop {
            while let Some(node) = next {
                next = node.borrow().left.clone();
                waiting.push(node);
            }
            let node = waiting.pop().unwrap();
            k -= 1;
            if k == 0 {
                return node.borrow().val;
            }
            next = node.borrow().right.clone();
        }
    }
}
