use std::{cell::RefCell, rc::Rc};
impl Solution {
    pub fn level_order(root: Option<Rc<RefCell<TreeNode>>>) -> Vec<Vec<i32>> {
        fn go(n: &Option<Rc<RefCell<TreeNode>>>, d: usize, i: u64, o: &mut Vec<Vec<(u64, i32)>>) {
            let Some(n) = n else { return };
            let n = n.borrow();
            if o.len() == d { o.push(vec![]); }
            o[d].push((i, n.val));
            go(&n.left, d + 1, i << 1, o);
            go(&n.right, d + 1, i << 1 | 1, o);
        }
        let mut o = vec![];
        go(&root, 0, 0, &mut o);
        o.into_iter().map(|mut l| { l.sort(); l.into_iter().map(|x| x.1).collect() }).collect()
    }
}
