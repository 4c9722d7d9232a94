//! Each arrival as it leaves the heap, and those still on their way.

use std::collections::BTreeSet;

use crate::kata::prelude::*;

pub fn draw(times: Grid, n: i32, k: i32) -> Trace {
    let mut steps = Steps::new("node@time", &["popped", "which is", "heap afterwards"]);
    let (mut heap, mut settled, mut latest) = (BTreeSet::from([(0, k)]), BTreeSet::new(), 0);
    while let Some((time, node)) = heap.pop_first() {
        let is_first = settled.insert(node);
        if is_first {
            latest = time;
            let links = times.iter().filter(|link| link[0] == node && !settled.contains(&link[1]));
            heap.extend(links.map(|link| (time + link[2], link[1])));
        }
        let waiting = heap.iter().take(4).map(|(time, node)| format!("{node}@{time} "));
        let waiting = waiting.collect::<String>() + if heap.len() > 4 { "…" } else { "" };
        let role = if is_first { "final" } else { "stale" };
        steps.add(&[&format!("{node}@{time}"), &role, &waiting.trim_end()]);
    }
    let summary = match (1..=n).find(|node| !settled.contains(node)) {
        Some(node) => format!("The signal never reaches node {node}: -1."),
        None => format!("The last node is settled at time {latest}."),
    };
    Trace { panels: vec![steps.panel()], summary }
}
