use crate::kata::prelude::*;

pub fn draw(nums: Vec<i32>, k: i32) -> Trace {
    let mut buckets = vec![Vec::new(); nums.len() + 1];
    for (num, count) in super::counts(&nums) {
        buckets[count].push(num);
    }
    let mut steps = Steps::new("buckets, highest count first", &["count", "values", "taken"]);
    let mut taken = Vec::new();
    for (count, values) in buckets.iter().enumerate().rev() {
        if !values.is_empty() {
            let is_taken = taken.len() < k as usize;
            if is_taken {
                taken.extend_from_slice(values);
            }
            steps.add(&[&count, &brief(values), &if is_taken { "yes" } else { "no" }]);
        }
    }
    Trace { panels: vec![steps.panel()], summary: format!("The top {k}: {}.", brief(&taken)) }
}
