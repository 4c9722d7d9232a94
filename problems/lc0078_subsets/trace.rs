//! The tree of calls, each indented under its caller.

use crate::kata::prelude::*;

pub fn draw(nums: Vec<i32>) -> Trace {
    let mut steps = Steps::new("calls", &["path (recorded)", "may still add"]);
    let mut calls = vec![(Vec::new(), 0)];
    while let Some((path, start)) = calls.pop() {
        steps.add(&[&("· ".repeat(path.len()) + &brief(&path)), &brief(&nums[start..])]);
        calls.extend((start..nums.len()).rev().map(|i| ([&path[..], &[nums[i]]].concat(), i + 1)));
    }
    let total = 1 << nums.len();
    Trace { panels: vec![steps.panel()], summary: format!("{total} calls record {total} subsets.") }
}
