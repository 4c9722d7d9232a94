use super::{Solution, TreeNode};

use std::cell::RefCell;
use std::rc::Rc;

impl Solution {
    pub fn is_valid_bst(root: Option<Rc<RefCell<TreeNode>>>) -> bool {
        Self::valid(&root, i64::MIN, i64::MAX)
    }

    fn valid(node: &Option<Rc<RefCell<TreeNode>>>, low: i64, high: i64) -> bool {
        let Some(node) = node else { return true };
        let node = node.borrow();
        let val = i64::from(node.val);
        low < val
            && val < high
            && Self::valid(&node.left, low, val)
            && Self::valid(&node.right, val, high)
    }
}
