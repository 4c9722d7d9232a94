use super::{Solution, TreeNode};

use std::cell::RefCell;
use std::collections::HashMap;
use std::rc::Rc;

impl Solution {
    pub fn build_tree(preorder: Vec<i32>, inorder: Vec<i32>) -> Option<Rc<RefCell<TreeNode>>> {
        let index: HashMap<i32, usize> = inorder.iter().copied().zip(0..).collect();
        Self::build(&mut preorder.into_iter(), &index, 0, inorder.len())
    }

    // Builds the subtree whose values are `inorder[low..high]`.
    fn build(
        roots: &mut impl Iterator<Item = i32>,
        index: &HashMap<i32, usize>,
        low: usize,
        high: usize,
    ) -> Option<Rc<RefCell<TreeNode>>> {
        if low == high {
            return None;
        }
        let mut node = TreeNode::new(roots.next()?);
        let mid = index[&node.val];
        node.left = Self::build(roots, index, low, mid);
        node.right = Self::build(roots, index, mid + 1, high);
        Some(Rc::new(RefCell::new(node)))
    }
}
