//! The tree of calls, with the values that each may still place.

use crate::kata::prelude::*;

pub fn draw(nums: Vec<i32>) -> Trace {
    let mut steps = Steps::new("calls", &["path", "unused"]);
    let mut calls = vec![Vec::new()];
    let mut found = 0;
    while let Some(path) = calls.pop() {
        let unused: Vec<i32> = nums.iter().copied().filter(|num| !path.contains(num)).collect();
        let next = if unused.is_empty() { "found".into() } else { brief(&unused) };
        steps.add(&[&("· ".repeat(path.len()) + &brief(&path)), &next]);
        found += usize::from(unused.is_empty());
        calls.extend(unused.iter().rev().map(|&num| [&path[..], &[num]].concat()));
    }
    let summary = format!("{}! = {}.", nums.len(), count(found, "permutation"));
    Trace { panels: vec![steps.panel()], summary }
}
