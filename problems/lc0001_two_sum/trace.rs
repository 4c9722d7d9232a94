use std::collections::HashMap;

use crate::kata::prelude::*;

pub fn draw(nums: Vec<i32>, target: i32) -> Trace {
    let mut steps = Steps::new("one pass", &["i", "value", "complement", "seen before", "found"]);
    let mut index_of = HashMap::new();
    let mut summary = String::new();
    for (i, &num) in nums.iter().enumerate() {
        let complement = target - num;
        let earlier = index_of.get(&complement).copied();
        let found = earlier.map_or("no".into(), |at| format!("at {at}"));
        steps.add(&[&i, &num, &complement, &brief(&nums[..i]), &found]);
        if let Some(at) = earlier {
            summary = format!("{complement} at index {at} and {num} at index {i} make {target}.");
            break;
        }
        index_of.insert(num, i);
    }
    Trace { panels: vec![steps.panel()], summary }
}
