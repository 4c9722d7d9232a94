//! Wrong versions of LC 572. The note gives the reason for each.

use crate::kata::prelude::*;

/// Stakes everything on the first node with the right value.
pub fn trusts_the_first_equal_value(root: Tree, sub_root: Tree) -> bool {
    let (Some(node), Some(sub)) = (&root, &sub_root) else { return false };
    if node.borrow().val == sub.borrow().val {
        return root == sub_root; // Wrong: after a failure the search must go on.
    }
    trusts_the_first_equal_value(node.borrow().left.clone(), sub_root.clone())
        || trusts_the_first_equal_value(node.borrow().right.clone(), sub_root.clone())
}

/// Is content once the small tree ends.
pub fn allows_extra_descendants(root: Tree, sub_root: Tree) -> bool {
    fn same(p: &Tree, q: &Tree) -> bool {
        let (Some(p), Some(q)) = (p, q) else { return q.is_none() }; // Wrong: `p` must end too.
        let (p, q) = (p.borrow(), q.borrow());
        p.val == q.val && same(&p.left, &q.left) && same(&p.right, &q.right)
    }
    let Some(node) = &root else { return false };
    same(&root, &sub_root)
        || allows_extra_descendants(node.borrow().left.clone(), sub_root.clone())
        || allows_extra_descendants(node.borrow().right.clone(), sub_root)
}

/// Searches and compares with one function.
pub fn restarts_inside_a_match(root: Tree, sub_root: Tree) -> bool {
    step();
    let (Some(node), Some(sub)) = (&root, &sub_root) else { return root == sub_root };
    let (node, sub) = (node.borrow(), sub.borrow());
    let search = |root: &Tree, sub: &Tree| restarts_inside_a_match(root.clone(), sub.clone());
    // Wrong: the children must match right there, not somewhere below.
    (node.val == sub.val && search(&node.left, &sub.left) && search(&node.right, &sub.right))
        || search(&node.left, &sub_root)
        || search(&node.right, &sub_root)
}

/// Looks for one preorder text in the other.
pub fn substring_without_boundary(root: Tree, sub_root: Tree) -> bool {
    fn text(node: &Tree) -> String {
        let Some(node) = node else { return "#".into() };
        let node = node.borrow();
        // Wrong: nothing marks where the first value starts.
        format!("{},{},{}", node.val, text(&node.left), text(&node.right))
    }
    text(&root).contains(&text(&sub_root))
}
