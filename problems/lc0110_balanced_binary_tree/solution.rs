use super::{Solution, TreeNode};

use std::cell::RefCell;
use std::rc::Rc;

impl Solution {
    pub fn is_balanced(root: Option<Rc<RefCell<TreeNode>>>) -> bool {
        // The height of the subtree, or -1 if it is not balanced.
        fn height(node: &Option<Rc<RefCell<TreeNode>>>) -> i32 {
            let Some(node) = node else { return 0 };
            let left = height(&node.borrow().left);
            let right = height(&node.borrow().right);
            if left == -1 || right == -1 || (left - right).abs() > 1 {
                return -1;
            }
            1 + left.max(right)
        }
        height(&root) != -1
    }
}
