//! The DFS from node 0, and whether it visits every node.

use crate::kata::prelude::*;

pub fn draw(n: i32, edges: Grid) -> Trace {
    let n = n as usize;
    let graph = graphs::neighbours(n, &edges, graphs::Kind::Undirected);
    let mut steps = Steps::new("DFS from 0", &["node", "neighbors", "visited"]);
    let mut is_visited = vec![false; n];
    let mut visited = Vec::new();
    let mut stack = vec![0];
    while let Some(node) = stack.pop() {
        if is_visited[node] {
            continue;
        }
        is_visited[node] = true;
        visited.push(node);
        steps.add(&[&node, &brief(&graph[node]), &brief(&visited)]);
        stack.extend(graph[node].iter().rev());
    }
    let reached = visited.len();
    let verdict = if edges.len() == n - 1 && reached == n { "a tree" } else { "not a tree" };
    let has = count(edges.len(), "edge");
    Trace {
        panels: vec![steps.panel()],
        summary: format!("{has} (a tree has {}); {reached} of {n} visited: {verdict}.", n - 1),
    }
}
