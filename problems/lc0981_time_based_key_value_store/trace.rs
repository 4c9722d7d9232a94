//! Each key's history, and the entry that a get finds in it.

use std::collections::HashMap;

use crate::kata::prelude::*;

/// More than a panel shows.
const CALLS_DRAWN: usize = 200;

#[derive(Default)]
struct History {
    times: Vec<i32>,
    entries: Vec<String>,
}

pub fn draw(calls: Vec<Call>) -> Trace {
    let headings = ["call", "the key's history", "result"];
    let mut steps = Steps::new("time:value, with the entry found in brackets", &headings);
    let mut store: HashMap<String, History> = HashMap::new();
    for call in calls[1..].iter().take(CALLS_DRAWN) {
        let key = call.text(0);
        let history = store.entry(key.clone()).or_default();
        if call.method == "set" {
            let value = call.text(1);
            let time = call.int(2);
            history.times.push(time);
            history.entries.push(format!("{time}:{value}"));
            steps.add(&[
                &format!("set({key},{value},{time})"),
                &pointers(&history.entries, &[]),
                &"",
            ]);
            continue;
        }
        let time = call.int(1);
        let found = history.times.partition_point(|&stored| stored <= time).checked_sub(1);
        let entry = found.and_then(|at| history.entries[at].split_once(':'));
        let result = format!("\"{}\"", entry.map_or("", |(_, value)| value));
        let shown = pointers(&history.entries, found.as_slice());
        steps.add(&[&format!("get({key},{time})"), &shown, &result]);
    }
    let summary = "Each get takes the last entry that is not later than its timestamp.".into();
    Trace { panels: vec![steps.panel()], summary }
}
