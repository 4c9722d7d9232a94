//! The kept prefix after each value is read.

use crate::kata::prelude::*;

pub fn draw(mut nums: Vec<i32>) -> Trace {
    let mut steps =
        Steps::new("the kept values are in the brackets", &["read", "value", "move", "nums"]);
    let mut write = 0;
    for read in 0..nums.len() {
        let value = nums[read];
        let mut action = "skip".to_string();
        if write == 0 || value != nums[write - 1] {
            action = format!("write at {write}");
            nums[write] = value;
            write += 1;
        }
        steps.add(&[&read, &value, &action, &window(&nums, 0..write)]);
    }
    let summary = format!("Return {write}. The array starts with {}.", brief(&nums[..write]));
    Trace { panels: vec![steps.panel()], summary }
}
