use super::{Solution, TreeNode};

use std::cell::RefCell;
use std::collections::VecDeque;
use std::rc::Rc;

impl Solution {
    pub fn right_side_view(root: Option<Rc<RefCell<TreeNode>>>) -> Vec<i32> {
        let mut view = Vec::new();
        let mut queue = VecDeque::from_iter(root);
        while let Some(last) = queue.back() {
            view.push(last.borrow().val);
            for _ in 0..queue.len() {
                let node = queue.pop_front().unwrap();
                queue.extend(node.borrow().left.clone());
                queue.extend(node.borrow().right.clone());
            }
        }
        view
    }
}
