//! The tree of calls, with the repeats that each loop skips.

use crate::kata::prelude::*;

pub fn draw(mut candidates: Vec<i32>, target: i32) -> Trace {
    candidates.sort_unstable();
    let mut steps = Steps::new("calls", &["path", "remaining", "tries", "skips"]);
    let mut calls = vec![(Vec::new(), 0, target)];
    let mut found = 0;
    while let Some((path, start, remaining)) = calls.pop() {
        let mut tried = Vec::new();
        let mut skipped = Vec::new();
        for i in (start..candidates.len()).rev().filter(|&i| candidates[i] <= remaining) {
            let value = candidates[i];
            if i > start && value == candidates[i - 1] {
                skipped.insert(0, value);
            } else {
                tried.insert(0, value);
                calls.push(([&path[..], &[value]].concat(), i + 1, remaining - value));
            }
        }
        let tries = match tried.len() {
            0 if remaining == 0 => "found".into(),
            0 => "dead end".into(),
            _ => brief(&tried),
        };
        let skips = if skipped.is_empty() { String::new() } else { brief(&skipped) };
        steps.add(&[&("· ".repeat(path.len()) + &brief(&path)), &remaining, &tries, &skips]);
        found += usize::from(remaining == 0);
    }
    let summary = format!("Sorted, {} gives {}.", brief(&candidates), count(found, "combination"));
    Trace { panels: vec![steps.panel()], summary }
}
