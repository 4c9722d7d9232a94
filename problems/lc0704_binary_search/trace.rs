//! The range of candidates at each comparison.

use crate::kata::prelude::*;

pub fn draw(nums: Vec<i32>, target: i32) -> Trace {
    let headings = ["range", "mid", "nums[mid]", "move"];
    let mut steps = Steps::new("the candidates are in the brackets", &headings);
    let mut range = 0..nums.len();
    let mut summary = format!("The range is empty, so {target} is absent.");
    while !range.is_empty() {
        let mid = (range.start + range.end - 1) / 2;
        let value = nums[mid];
        let shown = window(&nums, range.clone());
        if value == target {
            steps.add(&[&shown, &mid, &value, &"found"]);
            summary = format!("{target} is at index {mid}.");
            break;
        }
        if value < target {
            steps.add(&[&shown, &mid, &format!("{value} < {target}"), &"left = mid + 1"]);
            range.start = mid + 1;
        } else {
            steps.add(&[&shown, &mid, &format!("{value} > {target}"), &"right = mid - 1"]);
            range.end = mid;
        }
    }
    Trace { panels: vec![steps.panel()], summary }
}
