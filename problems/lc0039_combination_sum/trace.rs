//! The tree of calls, each indented under its caller.

use crate::kata::prelude::*;

pub fn draw(mut candidates: Vec<i32>, target: i32) -> Trace {
    candidates.sort_unstable();
    let mut steps = Steps::new("calls", &["chosen", "left", "may add"]);
    let (mut calls, mut made, mut found) = (vec![(Vec::new(), target)], 0, 0);
    while let Some((chosen, left)) = calls.pop() {
        let mut offer = candidates.clone();
        offer.retain(|value| chosen.last() <= Some(value) && *value <= left);
        let next = match (left, offer.is_empty()) {
            (0, _) => "found".into(),
            (_, true) => "dead end".into(),
            _ => brief(&offer),
        };
        steps.add(&[&("· ".repeat(chosen.len()) + &brief(&chosen)), &left, &next]);
        (made, found) = (made + 1, found + usize::from(left == 0));
        calls.extend(
            offer.iter().rev().map(|&value| ([&chosen[..], &[value]].concat(), left - value)),
        );
    }
    let summary = format!("{} in {}.", count(found, "combination"), count(made, "call"));
    Trace { panels: vec![steps.panel()], summary }
}
