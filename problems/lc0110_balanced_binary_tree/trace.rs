//! What each call returns: a height, or -1 from the first failure up.

use crate::kata::prelude::*;

pub fn draw(tree: Nodes) -> Trace {
    let mut returned = vec![0_i32; tree.len()];
    let mut failed = Vec::new();
    let mut summary = "At every node the heights differ by at most 1.".to_string();
    for at in tree.postorder() {
        let left = tree.left[at].map_or(0, |child| returned[child]);
        let right = tree.right[at].map_or(0, |child| returned[child]);
        let is_unbalanced = left == -1 || right == -1 || (left - right).abs() > 1;
        returned[at] = if is_unbalanced { -1 } else { 1 + left.max(right) };
        if is_unbalanced && failed.is_empty() {
            failed.push(at);
            summary = format!("Node {} has subtrees of heights {left} and {right}.", tree.val[at]);
        }
    }
    let heights = tree.labelled("height returned", |at| returned[at]);
    Trace { panels: vec![tree.marked("tree", &failed), heights], summary }
}
