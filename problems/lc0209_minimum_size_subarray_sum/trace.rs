//! The window as it expands and shrinks, and the shortest length so far.

use crate::kata::prelude::*;

pub fn draw(target: i32, nums: Vec<i32>) -> Trace {
    let title = format!("shrink while the sum is at least {target}");
    let mut steps = Steps::new(&title, &["move", "window", "sum", "valid length"]);
    let mut best = usize::MAX;
    let mut left = 0;
    let mut sum = 0;
    for right in 0..nums.len() {
        sum += nums[right];
        let mut action = "expand";
        while sum >= target {
            steps.add(&[&action, &window(&nums, left..right + 1), &sum, &(right + 1 - left)]);
            best = best.min(right + 1 - left);
            sum -= nums[left];
            left += 1;
            action = "shrink";
        }
        steps.add(&[&action, &window(&nums, left..right + 1), &sum, &""]);
    }
    let summary = match best {
        usize::MAX => format!("The whole array adds up to only {sum}, so the answer is 0."),
        _ => format!("The shortest valid window has length {best}."),
    };
    Trace { panels: vec![steps.panel()], summary }
}
