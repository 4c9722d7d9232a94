//! What each query pushes and pops, in increasing order of the queries.

use crate::kata::prelude::*;

use std::collections::BTreeSet;

pub fn draw(mut intervals: Grid, mut queries: Vec<i32>) -> Trace {
    let headings = ["query", "push", "pop", "top", "answer"];
    let mut steps = Steps::new("a min-heap by size", &headings);
    intervals.sort_unstable();
    queries.sort_unstable();
    let mut waiting = intervals.iter().enumerate().peekable();
    let mut heap = BTreeSet::new();
    for query in queries {
        let mut pushed = Vec::new();
        while let Some((i, ends)) = waiting.next_if(|(_, ends)| ends[0] <= query) {
            heap.insert((ends[1] - ends[0] + 1, ends[1], i));
            pushed.push(brief(ends));
        }
        let mut popped = Vec::new();
        while let Some(&(_, _, i)) = heap.first().filter(|&&(_, right, _)| right < query) {
            heap.pop_first();
            popped.push(brief(&intervals[i]));
        }
        let top = heap.first().map_or("none".into(), |&(_, _, i)| brief(&intervals[i]));
        let answer = heap.first().map_or(-1, |&(size, _, _)| size);
        steps.add(&[&query, &pushed.join(" "), &popped.join(" "), &top, &answer]);
    }
    let summary = "Each answer goes back to the position of its query.".into();
    Trace { panels: vec![steps.panel()], summary }
}
