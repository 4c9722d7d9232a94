//! Each prefix sum, and how often the sum that it needs came before.

use std::collections::HashMap;

use crate::kata::prelude::*;

pub fn draw(nums: Vec<i32>, k: i32) -> Trace {
    let headings = ["value", "prefix", "prefix - k", "seen before", "total"];
    let mut steps = Steps::new("prefix sums", &headings);
    steps.add(&[&"", &0, &"", &"", &0]);
    let mut seen = HashMap::from([(0, 1)]);
    let mut prefix = 0;
    let mut total = 0;
    for num in nums {
        prefix += num;
        let copies = seen.get(&(prefix - k)).copied().unwrap_or(0);
        total += copies;
        steps.add(&[&num, &prefix, &(prefix - k), &count(copies, "time"), &total]);
        *seen.entry(prefix).or_insert(0) += 1;
    }
    let summary = format!("The sum is {k} in {}.", count(total, "subarray"));
    Trace { panels: vec![steps.panel()], summary }
}
