//! Each entry as it leaves the heap, and those that are still in it.

use std::collections::BTreeSet;

use crate::kata::prelude::*;

const MOST_SHOWN: usize = 4;

pub fn draw(times: Grid, n: i32, k: i32) -> Trace {
    let headings = ["node", "time", "action", "heap of (time, node)"];
    let mut steps = Steps::new("Dijkstra: one pop to a row", &headings);
    let mut heap = BTreeSet::from([(0, k)]);
    let mut visited = BTreeSet::new();
    let mut latest = 0;
    while let Some((time, node)) = heap.pop_first() {
        let is_first = visited.insert(node);
        if is_first {
            latest = time;
            let edges = times.iter().filter(|edge| edge[0] == node && !visited.contains(&edge[1]));
            heap.extend(edges.map(|edge| (time + edge[2], edge[1])));
        }
        let action = if is_first { "finalize" } else { "skip" };
        steps.add(&[&node, &time, &action, &entries(&heap)]);
    }
    let summary = match (1..=n).find(|node| !visited.contains(node)) {
        Some(node) => format!("The signal never reaches node {node}: -1."),
        None => format!("The last node gets the signal at time {latest}."),
    };
    Trace { panels: vec![steps.panel()], summary }
}

fn entries(heap: &BTreeSet<(i32, i32)>) -> String {
    if heap.is_empty() {
        return "empty".into();
    }
    let mut shown: Vec<_> =
        heap.iter().take(MOST_SHOWN).map(|entry| format!("{entry:?}")).collect();
    if heap.len() > MOST_SHOWN {
        shown.push("…".into());
    }
    shown.join(" ")
}
