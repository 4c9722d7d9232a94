use crate::kata::prelude::*;

pub fn draw(tree: Nodes) -> Trace {
    let mut depth = vec![0; tree.len()];
    for at in tree.postorder() {
        depth[at] = 1 + tree.children(at).map(|child| depth[child]).max().unwrap_or(0);
    }
    let deeper = |&at: &usize| tree.children(at).find(|&child| depth[child] + 1 == depth[at]);
    let path: Vec<usize> = std::iter::successors(tree.root(), deeper).collect();
    Trace {
        panels: vec![tree.marked("tree", &path), tree.labelled("depth returned", |at| depth[at])],
        summary: format!("The longest path from the root has {}.", count(path.len(), "node")),
    }
}
