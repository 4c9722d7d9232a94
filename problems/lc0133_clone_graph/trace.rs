//! Each edge that the search follows, and whether its far end already has a copy.

use crate::kata::prelude::*;

pub fn draw(lists: Grid) -> Trace {
    let mut steps = Steps::new("DFS", &["edge", "neighbor", "copies so far"]);
    let mut copied = Vec::new();
    if !lists.is_empty() {
        copied.push(1);
        steps.add(&[&"start", &"new copy", &brief(&copied)]);
        visit(1, &lists, &mut copied, &mut steps);
    }
    let (nodes, links) =
        (count(lists.len(), "new node"), count(lists.concat().len(), "neighbor reference"));
    Trace { panels: vec![steps.panel()], summary: format!("The copy has {nodes} and {links}.") }
}

fn visit(node: i32, lists: &Grid, copied: &mut Vec<i32>, steps: &mut Steps) {
    for &next in &lists[node as usize - 1] {
        let edge = format!("{node} → {next}");
        if copied.contains(&next) {
            steps.add(&[&edge, &"in the map", &brief(copied)]);
        } else {
            copied.push(next);
            steps.add(&[&edge, &"new copy", &brief(copied)]);
            visit(next, lists, copied, steps);
        }
    }
}
