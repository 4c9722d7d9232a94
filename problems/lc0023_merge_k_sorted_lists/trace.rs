use std::collections::BTreeSet;

use crate::kata::prelude::*;

pub fn draw(lists: Grid) -> Trace {
    let entry = |i: usize, at: usize| lists[i].get(at).map(|&val| (val, i, at));
    let mut heads: BTreeSet<_> = (0..lists.len()).filter_map(|i| entry(i, 0)).collect();
    let most = heads.len();
    let mut steps = Steps::new("each entry is (value,list index)", &["min-heap", "pop", "push"]);
    let show = |&(val, i, _): &(i32, usize, usize)| format!("({val},{i})");
    let mut merged = Vec::new();
    while let Some(&(val, i, at)) = heads.first() {
        let mut heap: Vec<String> = heads.iter().take(5).map(show).collect();
        heap.extend((heads.len() > 5).then(|| "…".into()));
        let next = entry(i, at + 1);
        steps.add(&[&heap.join(" "), &val, &next.as_ref().map_or("nothing".into(), show)]);
        heads.pop_first();
        heads.extend(next);
        merged.push(val);
    }
    let summary = format!("A heap of at most {} gives {}.", count(most, "head"), chain(&merged));
    Trace { panels: vec![steps.panel()], summary }
}
