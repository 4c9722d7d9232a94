use super::{Solution, TreeNode};

use std::cell::RefCell;
use std::rc::Rc;

impl Solution {
    pub fn max_path_sum(root: Option<Rc<RefCell<TreeNode>>>) -> i32 {
        let mut best = i32::MIN;
        Self::gain(&root, &mut best);
        best
    }

    // The best sum of a path that starts at `node` and only goes down.
    fn gain(node: &Option<Rc<RefCell<TreeNode>>>, best: &mut i32) -> i32 {
        let Some(node) = node else { return 0 };
        let node = node.borrow();
        let left = Self::gain(&node.left, best).max(0);
        let right = Self::gain(&node.right, best).max(0);
        *best = (*best).max(left + node.val + right);
        node.val + left.max(right)
    }
}
