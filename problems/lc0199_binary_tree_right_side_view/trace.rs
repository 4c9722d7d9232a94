//! The queue at the start of each level, and its last node.

use crate::kata::prelude::*;

pub fn draw(tree: Nodes) -> Trace {
    let mut steps = Steps::new("BFS", &["level", "queue", "last"]);
    let mut seen = Vec::new();
    let mut level = Vec::from_iter(tree.root());
    while let Some(&last) = level.last() {
        let values: Vec<i32> = level.iter().map(|&at| tree.val[at]).collect();
        steps.add(&[&seen.len(), &brief(&values), &tree.val[last]]);
        seen.push(last);
        level = level.iter().flat_map(|&at| tree.children(at)).collect();
    }
    let view: Vec<i32> = seen.iter().map(|&at| tree.val[at]).collect();
    Trace {
        panels: vec![tree.marked("tree", &seen), steps.panel()],
        summary: format!("The view from the right is {}.", brief(&view)),
    }
}
