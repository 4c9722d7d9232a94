use super::{Solution, TreeNode};

use std::cell::RefCell;
use std::rc::Rc;

impl Solution {
    pub fn is_valid_bst(root: Option<Rc<RefCell<TreeNode>>>) -> bool {
        Self::fits(&root, i64::MIN, i64::MAX)
    }

    fn fits(node: &Option<Rc<RefCell<TreeNode>>>, low: i64, high: i64) -> bool {
        let Some(node) = node else { return true };
        let node = node.borrow();
        let val = i64::from(node.val);
        low < val
            && val < high
            && Self::fits(&node.left, low, val)
            && Self::fits(&node.right, val, high)
    }
}
