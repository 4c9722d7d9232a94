use std::collections::HashMap;

use crate::kata::prelude::*;

pub fn draw(preorder: Vec<i32>, inorder: Vec<i32>) -> Trace {
    let index: HashMap<i32, usize> = inorder.iter().copied().zip(0..).collect();
    let mut steps =
        Steps::new("roots in preorder", &["root", "its inorder range", "left", "right"]);
    let mut ranges = vec![(0, inorder.len())];
    for root in &preorder {
        let Some((low, high)) = ranges.pop() else { break };
        let mid = index[root];
        let (left, right) = (brief(&inorder[low..mid]), brief(&inorder[mid + 1..high]));
        steps.add(&[root, &window(&inorder, low..high), &left, &right]);
        ranges.extend([(mid + 1, high), (low, mid)].into_iter().filter(|(low, high)| low < high));
    }
    let (root, mid) = (preorder[0], index[&preorder[0]]);
    let summary = format!(
        "The root {root} has {} on its left and {} on its right.",
        count(mid, "node"),
        inorder.len() - mid - 1
    );
    let tree = super::insert_by_inorder_place(preorder, inorder);
    Trace { panels: vec![steps.panel(), tree.marked("tree", &[])], summary }
}
