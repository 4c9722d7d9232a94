//! The calls in order, with the brackets that the two counts allow.

use crate::kata::prelude::*;

pub fn draw(n: i32) -> Trace {
    let mut steps = Steps::new("calls", &["path", "opened", "closed", "may add"]);
    let mut calls = vec![(String::new(), 0, 0)];
    let mut found = 0;
    while let Some((path, opened, closed)) = calls.pop() {
        let mut allowed = Vec::new();
        if closed < opened {
            allowed.push(")");
            calls.push((format!("{path})"), opened, closed + 1));
        }
        if opened < n {
            allowed.insert(0, "(");
            calls.push((format!("{path}("), opened + 1, closed));
        }
        let next = if allowed.is_empty() { "found".into() } else { allowed.join(" or ") };
        found += usize::from(allowed.is_empty());
        steps.add(&[&format!("{path:?}"), &opened, &closed, &next]);
    }
    let summary =
        format!("{} among {} of this length.", count(found, "valid string"), 1 << (2 * n));
    Trace { panels: vec![steps.panel()], summary }
}
