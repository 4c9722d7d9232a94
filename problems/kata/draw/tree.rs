//! A binary tree, one line for each level.

use super::line::ROOM;
use crate::kata::text::{count, shorten, width};
use crate::kata::value::nodes::Nodes;

const MAX_LEVELS: usize = 8;

/// The top of a tree that is too large is drawn, and the rest is counted.
pub fn tree(nodes: &Nodes, label: &dyn Fn(usize) -> String) -> Vec<String> {
    if nodes.is_empty() {
        return vec!["∅".into()];
    }
    let parents = nodes.parents();
    let mut labels = Vec::new();
    let mut levels = Vec::<usize>::new();
    let mut used = 0;
    for at in 0..nodes.len() {
        let text = shorten(&label(at), 24);
        let level = parents[at].map_or(0, |parent| levels[parent] + 1);
        used += width(&text) + 1;
        if used > ROOM || level == MAX_LEVELS {
            break;
        }
        labels.push(text);
        levels.push(level);
    }

    // Each node has columns of its own, from left to right in inorder.
    let drawn: Vec<usize> = nodes.inorder().into_iter().filter(|&at| at < labels.len()).collect();
    let (mut starts, mut next) = (vec![0; labels.len()], 0);
    for &at in &drawn {
        starts[at] = next;
        next += width(&labels[at]) + 1;
    }
    let middle = |child: Option<usize>| {
        child.filter(|&at| at < labels.len()).map(|at| starts[at] + width(&labels[at]) / 2)
    };
    let mut lines = vec![String::new(); levels.last().map_or(0, |level| level + 1)];
    for at in drawn {
        let line = &mut lines[levels[at]];
        let from = middle(nodes.left[at]).unwrap_or(starts[at]);
        *line += &" ".repeat(from.saturating_sub(width(line)));
        if from < starts[at] {
            *line += &format!("┌{}", "─".repeat(starts[at] - from - 1));
        }
        *line += &labels[at];
        if let Some(to) = middle(nodes.right[at]) {
            *line += &format!("{}┐", "─".repeat(to.saturating_sub(width(line))));
        }
    }
    if labels.len() < nodes.len() {
        lines.push(format!("⋮ {}", count(nodes.len() - labels.len(), "more node")));
    }
    lines
}
