use std::{cell::RefCell, rc::Rc};
type T = Option<Rc<RefCell<TreeNode>>>;
fn h(n: &T, all: &mut Vec<u64>) -> u64 {
    let Some(n) = n else { return 3 };
    let n = n.borrow();
    let x = (n.val as u64).wrapping_add(20011).wrapping_add(h(&n.left, all).wrapping_mul(1_000_003)).wrapping_add(h(&n.right, all).wrapping_mul(998_244_353));
    all.push(x);
    x
}
impl Solution {
    pub fn is_subtree(root: T, sub_root: T) -> bool { let mut a = vec![]; h(&root, &mut a); a.contains(&h(&sub_root, &mut vec![])) }
}
