use std::collections::HashSet;

use crate::kata::prelude::*;

pub fn draw(nums: Vec<i32>) -> Trace {
    let present: HashSet<i32> = nums.iter().copied().collect();
    let mut steps = Steps::new("each distinct value", &["x", "x - 1", "sequence"]);
    let mut drawn = HashSet::new();
    let mut longest = Vec::new();
    for &num in nums.iter().filter(|&&num| drawn.insert(num)) {
        if present.contains(&(num - 1)) {
            steps.add(&[&num, &"present", &"skip"]);
            continue;
        }
        let sequence: Vec<i32> = (num..).take_while(|next| present.contains(next)).collect();
        steps.add(&[&num, &"absent", &brief(&sequence)]);
        if sequence.len() > longest.len() {
            longest = sequence;
        }
    }
    let summary = format!("The longest sequence is {}: length {}.", brief(&longest), longest.len());
    Trace { panels: vec![steps.panel()], summary }
}
