use std::{cell::RefCell, rc::Rc};

impl Solution {
    pub fn level_order(root: Option<Rc<RefCell<TreeNode>>>) -> Vec<Vec<i32>> {
        let mut levels = Vec::new();
        let mut queue = Vec::from_iter(root);
        while !queue.is_empty() {
            let mut level = Vec::new();
            for _ in 0..queue.len() {
                let node = queue.remove(0);
                let node = node.borrow();
                level.push(node.val);
                for child in [&node.left, &node.right].into_iter().flatten() {
                    queue.push(child.clone());
                }
            }
            levels.push(level);
        }
        levels
    }
}
