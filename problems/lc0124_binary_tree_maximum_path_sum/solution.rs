use super::{Solution, TreeNode};

use std::cell::RefCell;
use std::rc::Rc;

impl Solution {
    pub fn max_path_sum(root: Option<Rc<RefCell<TreeNode>>>) -> i32 {
        let mut best = i32::MIN;
        Self::arm(&root, &mut best);
        best
    }

    // The best sum of a path that starts at `node` and only goes down.
    fn arm(node: &Option<Rc<RefCell<TreeNode>>>, best: &mut i32) -> i32 {
        let Some(node) = node else { return 0 };
        let node = node.borrow();
        let left = Self::arm(&node.left, best).max(0);
        let right = Self::arm(&node.right, best).max(0);
        *best = (*best).max(left + node.val + right);
        node.val + left.max(right)
    }
}
