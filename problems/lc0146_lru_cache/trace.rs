use std::collections::VecDeque;

use crate::kata::prelude::*;

/// More than a panel shows, and few enough that searching the order costs nothing.
const CALLS_DRAWN: usize = 200;

pub fn draw(calls: Vec<Call>) -> Trace {
    let capacity = calls[0].int(0) as usize;
    let mut order: VecDeque<String> = VecDeque::new();
    let mut steps = Steps::new("key:value, oldest first", &["call", "result", "cache"]);
    let mut evictions = 0;
    for call in calls[1..].iter().take(CALLS_DRAWN) {
        let key = call.int(0);
        let prefix = format!("{key}:");
        let place = order.iter().position(|entry| entry.starts_with(&prefix));
        let found = place.and_then(|place| order.remove(place));
        let (text, mut result) = if call.method == "put" {
            order.push_back(format!("{key}:{}", call.int(1)));
            let result = if found.is_some() { "updates" } else { "adds" };
            (format!("put({key},{})", call.int(1)), result.to_string())
        } else {
            let value = found.as_ref().map_or("-1", |entry| &entry[prefix.len()..]).to_string();
            order.extend(found);
            (format!("get({key})"), value)
        };
        if order.len() > capacity {
            evictions += 1;
            result = format!("evicts {}", order.pop_front().unwrap_or_default());
        }
        steps.add(&[&text, &result, &chain(order.make_contiguous())]);
    }
    let drawn = count((calls.len() - 1).min(CALLS_DRAWN), "call");
    let first = if calls.len() - 1 > CALLS_DRAWN { "the first " } else { "" };
    let summary =
        format!("Capacity {capacity}: {} in {first}{drawn}.", count(evictions, "eviction"));
    Trace { panels: vec![steps.panel()], summary }
}
