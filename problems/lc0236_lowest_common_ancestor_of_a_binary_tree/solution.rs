use super::{Solution, TreeNode};

use std::cell::RefCell;
use std::rc::Rc;

type Tree = Option<Rc<RefCell<TreeNode>>>;

impl Solution {
    pub fn lowest_common_ancestor(
        root: Option<Rc<RefCell<TreeNode>>>,
        p: Option<Rc<RefCell<TreeNode>>>,
        q: Option<Rc<RefCell<TreeNode>>>,
    ) -> Option<Rc<RefCell<TreeNode>>> {
        fn find(root: &Tree, targets: [i32; 2]) -> Tree {
            let node = root.as_ref()?.borrow();
            if targets.contains(&node.val) {
                return root.clone();
            }
            let left = find(&node.left, targets);
            let right = find(&node.right, targets);
            if left.is_some() && right.is_some() {
                return root.clone();
            }
            left.or(right)
        }
        find(&root, [p?.borrow().val, q?.borrow().val])
    }
}
