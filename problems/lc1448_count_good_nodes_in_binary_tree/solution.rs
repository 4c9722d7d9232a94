use super::{Solution, TreeNode};

use std::cell::RefCell;
use std::rc::Rc;

impl Solution {
    pub fn good_nodes(root: Option<Rc<RefCell<TreeNode>>>) -> i32 {
        fn dfs(node: &Option<Rc<RefCell<TreeNode>>>, path_max: i32) -> i32 {
            let Some(node) = node else { return 0 };
            let node = node.borrow();
            let good = i32::from(node.val >= path_max);
            let path_max = path_max.max(node.val);
            good + dfs(&node.left, path_max) + dfs(&node.right, path_max)
        }
        dfs(&root, i32::MIN)
    }
}
