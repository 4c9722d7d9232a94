//! The leaves of each round.

use crate::kata::prelude::*;

pub fn draw(n: i32, edges: Grid) -> Trace {
    let mut steps = Steps::new("each round", &["nodes left", "leaves", "action"]);
    let graph = graphs::neighbours(n as usize, &edges, graphs::Kind::Undirected);
    let mut degree: Vec<usize> = graph.iter().map(Vec::len).collect();
    let mut leaves: Vec<usize> = (0..graph.len()).filter(|&node| degree[node] <= 1).collect();
    let mut remaining = graph.len();
    let mut rounds = 0;
    while remaining > 2 {
        steps.add(&[&remaining, &brief(&leaves), &"remove"]);
        remaining -= leaves.len();
        rounds += 1;
        for leaf in std::mem::take(&mut leaves) {
            for &neighbor in &graph[leaf] {
                degree[neighbor] -= 1;
                if degree[neighbor] == 1 {
                    leaves.push(neighbor);
                }
            }
        }
    }
    steps.add(&[&remaining, &brief(&leaves), &"stop"]);
    let height = rounds + remaining - 1;
    let summary = format!("The best roots are {}, for a height of {height}.", brief(&leaves));
    Trace { panels: vec![steps.panel()], summary }
}
