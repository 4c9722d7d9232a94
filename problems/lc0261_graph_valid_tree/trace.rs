//! The search from node 0, which spends one edge on each node that it finds.

use crate::kata::prelude::*;

pub fn draw(n: i32, edges: Grid) -> Trace {
    let n = n as usize;
    let neighbours = graphs::neighbours(n, &edges, graphs::Kind::Undirected);
    let mut steps = Steps::new("search from 0", &["node", "neighbours", "new", "reached"]);
    let (mut is_reached, mut stack, mut reached) = (vec![false; n], vec![0], 1);
    is_reached[0] = true;
    while let Some(node) = stack.pop() {
        let mut new = neighbours[node].clone();
        new.retain(|&next| !std::mem::replace(&mut is_reached[next], true));
        reached += new.len();
        steps.add(&[&node, &brief(&neighbours[node]), &brief(&new), &reached]);
        stack.extend(new);
    }
    let verdict = if edges.len() == n - 1 && reached == n { "a tree" } else { "not a tree" };
    let (has, needs) = (count(edges.len(), "edge"), n - 1);
    Trace {
        panels: vec![steps.panel()],
        summary: format!("{has}, where a tree has {needs}; {reached} of {n} reached: {verdict}."),
    }
}
