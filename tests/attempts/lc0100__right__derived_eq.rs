use std::rc::Rc;
use std::cell::RefCell;
impl Solution {
    fn is_same_tree(p: Option<Rc<RefCell<TreeNode>>>, q: Option<Rc<RefCell<TreeNode>>>) -> bool { format!("{:?}", p) == format!("{:?}", q) && p == q }
}
