//! The tree of calls, each indented under its caller.

use crate::kata::prelude::*;

pub fn draw(mut candidates: Vec<i32>, target: i32) -> Trace {
    candidates.sort_unstable();
    let mut steps = Steps::new("calls", &["path", "remaining", "may add"]);
    let (mut calls, mut made, mut found) = (vec![(Vec::new(), target)], 0, 0);
    while let Some((path, remaining)) = calls.pop() {
        let mut allowed = candidates.clone();
        allowed.retain(|value| path.last() <= Some(value) && *value <= remaining);
        let next = match (remaining, allowed.is_empty()) {
            (0, _) => "found".into(),
            (_, true) => "dead end".into(),
            _ => brief(&allowed),
        };
        steps.add(&[&("· ".repeat(path.len()) + &brief(&path)), &remaining, &next]);
        (made, found) = (made + 1, found + usize::from(remaining == 0));
        calls.extend(
            allowed.iter().rev().map(|&value| ([&path[..], &[value]].concat(), remaining - value)),
        );
    }
    let summary = format!("{} in {}.", count(found, "combination"), count(made, "call"));
    Trace { panels: vec![steps.panel()], summary }
}
