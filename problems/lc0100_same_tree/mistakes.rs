//! Wrong versions of LC 100. The note gives the reason for each.

use crate::kata::prelude::*;

/// Flattens each tree first.
pub fn compares_traversals(p: Nodes, q: Nodes) -> bool {
    let values = |tree: &Nodes| tree.preorder().iter().map(|&at| tree.val[at]).collect::<Vec<_>>();
    values(&p) == values(&q) // Wrong: the gaps are not in the lists.
}

/// Stops content as soon as one side ends.
pub fn either_null_is_a_match(p: Tree, q: Tree) -> bool {
    let (Some(p), Some(q)) = (p, q) else { return true }; // Wrong: both must end.
    let (p, q) = (p.borrow(), q.borrow());
    p.val == q.val
        && either_null_is_a_match(p.left.clone(), q.left.clone())
        && either_null_is_a_match(p.right.clone(), q.right.clone())
}

/// Takes "not both null" for "both there".
pub fn one_null_unguarded(p: Tree, q: Tree) -> bool {
    if p.is_none() && q.is_none() {
        return true;
    }
    let (p, q) = (p.unwrap(), q.unwrap()); // Wrong: one may still be `None`.
    let (p, q) = (p.borrow(), q.borrow());
    p.val == q.val
        && one_null_unguarded(p.left.clone(), q.left.clone())
        && one_null_unguarded(p.right.clone(), q.right.clone())
}

/// Flattens each tree with its gaps, but in inorder.
pub fn inorder_with_null_marks(p: Nodes, q: Nodes) -> bool {
    // Wrong: a gap stands between every two values, whatever the shape.
    let tokens = |tree: &Nodes| -> Vec<Option<i32>> {
        tree.inorder().iter().flat_map(|&at| [None, Some(tree.val[at])]).chain([None]).collect()
    };
    tokens(&p) == tokens(&q)
}
