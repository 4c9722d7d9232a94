use super::{Solution, TreeNode};

use std::cell::RefCell;
use std::rc::Rc;

impl Solution {
    pub fn is_subtree(
        root: Option<Rc<RefCell<TreeNode>>>,
        sub_root: Option<Rc<RefCell<TreeNode>>>,
    ) -> bool {
        let Some(node) = &root else { return false };
        Self::same(&root, &sub_root)
            || Self::is_subtree(node.borrow().left.clone(), sub_root.clone())
            || Self::is_subtree(node.borrow().right.clone(), sub_root)
    }

    fn same(p: &Option<Rc<RefCell<TreeNode>>>, q: &Option<Rc<RefCell<TreeNode>>>) -> bool {
        let (Some(p), Some(q)) = (p, q) else { return p.is_none() && q.is_none() };
        let (p, q) = (p.borrow(), q.borrow());
        p.val == q.val && Self::same(&p.left, &q.left) && Self::same(&p.right, &q.right)
    }
}
