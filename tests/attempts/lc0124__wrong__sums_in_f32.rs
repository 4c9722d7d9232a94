use std::{cell::RefCell, rc::Rc};
impl Solution {
    pub fn max_path_sum(root: Option<Rc<RefCell<TreeNode>>>) -> i32 {
        fn go(n: &Option<Rc<RefCell<TreeNode>>>, b: &mut f32) -> f32 {
            let Some(n) = n else { return 0.0 };
            let n = n.borrow();
            let (l, r) = (go(&n.left, b).max(0.0), go(&n.right, b).max(0.0));
            *b = b.max(l + r + n.val as f32);
            n.val as f32 + l.max(r)
        }
        let mut b = f32::NEG_INFINITY;
        go(&root, &mut b);
        b as i32
    }
}
