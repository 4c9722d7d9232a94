use std::collections::HashSet;

use crate::kata::prelude::*;

pub fn draw(nums: Vec<i32>) -> Trace {
    let mut steps = Steps::new("hash set", &["i", "value", "seen before", "duplicate"]);
    let mut seen = HashSet::new();
    let mut summary = format!("No repeat among {}.", count(nums.len(), "value"));
    for (i, &num) in nums.iter().enumerate() {
        let is_new = seen.insert(num);
        steps.add(&[&i, &num, &brief(&nums[..i]), &if is_new { "no" } else { "yes" }]);
        if !is_new {
            summary = format!("{num} comes again at index {i}.");
            break;
        }
    }
    Trace { panels: vec![steps.panel()], summary }
}
