use crate::kata::prelude::*;

pub fn draw(tree: Nodes, p: i32, q: i32) -> Trace {
    let mut steps = Steps::new("which side p and q are on", &["node", "p", "q"]);
    let (mut path, mut node) = (Vec::new(), tree.root());
    while let Some(at) = node {
        path.push(at);
        let side = |target: i32| match target.cmp(&tree.val[at]) {
            std::cmp::Ordering::Less => "left",
            std::cmp::Ordering::Equal => "here",
            std::cmp::Ordering::Greater => "right",
        };
        steps.add(&[&tree.val[at], &side(p), &side(q)]);
        node = match (side(p), side(q)) {
            ("left", "left") => tree.left[at],
            ("right", "right") => tree.right[at],
            _ => None,
        };
    }
    let last = tree.val[path[path.len() - 1]];
    Trace {
        panels: vec![tree.marked("the shared path", &path), steps.panel()],
        summary: format!("The searches for p = {p} and q = {q} split at {last}."),
    }
}
