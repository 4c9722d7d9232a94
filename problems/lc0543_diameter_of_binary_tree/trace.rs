//! The height that each call returns, beside the path that it records.

use crate::kata::prelude::*;

pub fn draw(tree: Nodes) -> Trace {
    let heights = tree.heights();
    let through: Vec<usize> =
        (0..tree.len()).map(|at| tree.children(at).map(|child| heights[child]).sum()).collect();
    let top = (0..tree.len()).max_by_key(|&at| through[at]).unwrap_or(0);
    let mut path = longest_way_down(&tree, &heights, tree.left[top]);
    path.reverse();
    path.push(top);
    path.extend(longest_way_down(&tree, &heights, tree.right[top]));
    let values: Vec<i32> = path.iter().map(|&at| tree.val[at]).collect();
    Trace {
        panels: vec![
            tree.marked("tree", &path),
            tree.labelled("height returned", |at| heights[at]),
            tree.labelled("left + right", |at| through[at]),
        ],
        summary: format!("The path {} has {}.", chain(&values), count(through[top], "edge")),
    }
}

fn longest_way_down(tree: &Nodes, heights: &[usize], top: Option<usize>) -> Vec<usize> {
    std::iter::successors(top, |&at| tree.children(at).max_by_key(|&child| heights[child]))
        .collect()
}
