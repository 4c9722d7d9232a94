use super::{Solution, TreeNode};

use std::cell::RefCell;
use std::rc::Rc;

impl Solution {
    pub fn diameter_of_binary_tree(root: Option<Rc<RefCell<TreeNode>>>) -> i32 {
        fn height(node: &Option<Rc<RefCell<TreeNode>>>, diameter: &mut i32) -> i32 {
            let Some(node) = node else { return 0 };
            let left = height(&node.borrow().left, diameter);
            let right = height(&node.borrow().right, diameter);
            *diameter = (*diameter).max(left + right);
            1 + left.max(right)
        }
        let mut diameter = 0;
        height(&root, &mut diameter);
        diameter
    }
}
