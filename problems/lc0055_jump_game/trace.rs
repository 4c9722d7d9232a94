//! The reach after each index, with the reachable prefix in brackets.

use crate::kata::prelude::*;

pub fn draw(nums: Vec<i32>) -> Trace {
    let mut steps = Steps::new("greedy scan", &["i", "i + nums[i]", "reach", "reachable"]);
    let (mut reach, mut i, last) = (0, 0, nums.len() - 1);
    while i <= reach.min(last) {
        let landing = i + nums[i] as usize;
        reach = reach.max(landing);
        steps.add(&[&i, &landing, &reach, &window(&nums, 0..reach.min(last) + 1)]);
        i += 1;
    }
    let summary = match reach >= last {
        true => format!("The reach covers the last index, {last}: true."),
        false => format!("The reach stops at {reach}, short of index {last}: false."),
    };
    Trace { panels: vec![steps.panel()], summary }
}
