use crate::kata::prelude::*;

/// Draws each heap in sorted order, so that the two tops are side by side.
pub fn draw(calls: Vec<Call>) -> Trace {
    let mut steps = Steps::new("the two halves", &["call", "low", "high", "median"]);
    let mut nums: Vec<i32> = Vec::new();
    for call in &calls[1..] {
        let (name, median) = if call.method == "add_num" {
            let num = call.int(0);
            nums.insert(nums.partition_point(|&other| other <= num), num);
            (format!("addNum({num})"), String::new())
        } else {
            let sum = nums[(nums.len() - 1) / 2] + nums[nums.len() / 2];
            ("findMedian()".into(), (f64::from(sum) / 2.0).to_string())
        };
        let (low, high) = nums.split_at(nums.len().div_ceil(2));
        steps.add(&[&name, &brief(low), &brief(high), &median]);
    }
    let summary = format!(
        "{} added. The tops are the last of low and the first of high.",
        count(nums.len(), "number")
    );
    Trace { panels: vec![steps.panel()], summary }
}
