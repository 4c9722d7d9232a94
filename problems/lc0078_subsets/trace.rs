//! The tree of calls, each indented under its caller.

use crate::kata::prelude::*;

pub fn draw(nums: Vec<i32>) -> Trace {
    let mut steps = Steps::new("calls", &["chosen, and recorded", "may still add"]);
    let mut calls = vec![(Vec::new(), 0)];
    while let Some((chosen, start)) = calls.pop() {
        steps.add(&[&("· ".repeat(chosen.len()) + &brief(&chosen)), &brief(&nums[start..])]);
        calls
            .extend((start..nums.len()).rev().map(|i| ([&chosen[..], &[nums[i]]].concat(), i + 1)));
    }
    let total = 1 << nums.len();
    Trace { panels: vec![steps.panel()], summary: format!("{total} calls record {total} subsets.") }
}
