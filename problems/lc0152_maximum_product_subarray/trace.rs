//! The candidates at each value, and the two that are kept.

use crate::kata::prelude::*;

pub fn draw(nums: Vec<i32>) -> Trace {
    let columns = ["x", "old max * x", "old min * x", "cur_max", "cur_min"];
    let mut steps = Steps::new("products ending at each value", &columns);
    let (mut highest, mut lowest, mut best, mut end) = (1, 1, nums[0], 0);
    for (i, &value) in nums.iter().enumerate() {
        let (a, b) = (highest * value, lowest * value);
        (highest, lowest) = (value.max(a).max(b), value.min(a).min(b));
        if highest > best {
            (best, end) = (highest, i);
        }
        steps.add(&[&value, &a, &b, &highest, &lowest]);
    }
    let summary = format!("The largest product is {best}, and its subarray ends at index {end}.");
    Trace { panels: vec![steps.panel()], summary }
}
