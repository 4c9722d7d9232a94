//! The best subarray that ends at each value.

use crate::kata::prelude::*;

pub fn draw(nums: Vec<i32>) -> Trace {
    let mut steps = Steps::new("best subarray ending at each value", &["subarray", "cur", "best"]);
    let (mut start, mut sum, mut best, mut winner) = (0, 0, nums[0], 0..1);
    for (i, &value) in nums.iter().enumerate() {
        if sum < 0 {
            (start, sum) = (i, 0);
        }
        sum += value;
        if sum > best {
            (best, winner) = (sum, start..i + 1);
        }
        steps.add(&[&window(&nums, start..i + 1), &sum, &best]);
    }
    let summary = format!("The best is {}, with a sum of {best}.", brief(&nums[winner]));
    Trace { panels: vec![steps.panel()], summary }
}
