//! Real subtrees, and near misses.

use crate::kata::prelude::*;

/// A real subtree, a near miss, or a subtree with a level left out.
pub fn take_from_the_tree(rng: &mut Rng, root: Nodes, _: Nodes) -> (Nodes, Nodes) {
    let start = rng.below(root.len()).min(rng.below(root.len()));
    let mut sub = root.subtree(start);
    match rng.below(4) {
        0 => {}
        1 => {
            let at = rng.below(sub.len());
            let whole = sub.clone();
            let child = if rng.chance(50) { &mut sub.left[at] } else { &mut sub.right[at] };
            *child = child.and_then(|child| whole.children(child).last());
            sub = sub.subtree(0);
        }
        _ => sub = sub.near_copy(rng),
    }
    (root, sub)
}

pub fn small(_: &mut Rng) -> Vec<(Nodes, Nodes)> {
    [Nodes::every_swap(15), collisions::trees(1000)].concat()
}
