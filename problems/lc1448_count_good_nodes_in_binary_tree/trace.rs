//! The good nodes, beside the maximum that each node is compared with.

use crate::kata::prelude::*;

pub fn draw(tree: Nodes) -> Trace {
    let mut received = vec![tree.val[0]; tree.len()];
    for at in 0..tree.len() {
        for child in tree.children(at) {
            received[child] = received[at].max(tree.val[at]);
        }
    }
    let good: Vec<usize> = (0..tree.len()).filter(|&at| tree.val[at] >= received[at]).collect();
    Trace {
        panels: vec![
            tree.marked("good nodes", &good),
            tree.labelled("path_max received", |at| received[at]),
        ],
        summary: format!("The tree has {}.", count(good.len(), "good node")),
    }
}
