//! Each BFS level as a window of the list, and how far it leads.

use crate::kata::prelude::*;

pub fn draw(nums: Vec<i32>) -> Trace {
    let mut steps = Steps::new("levels", &["jumps", "indices reached", "farthest from them"]);
    let mut level = 0..1;
    let mut jumps = 0;
    while level.end < nums.len() {
        let farthest = level.clone().map(|i| i + nums[i] as usize).fold(0, usize::max);
        steps.add(&[&jumps, &window(&nums, level.clone()), &farthest]);
        level = level.end..nums.len().min(farthest + 1);
        jumps += 1;
    }
    steps.add(&[&jumps, &window(&nums, level), &""]);
    let summary = format!("The last index is reached after {}.", count(jumps, "jump"));
    Trace { panels: vec![steps.panel()], summary }
}
