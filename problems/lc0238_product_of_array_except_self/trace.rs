use crate::kata::prelude::*;

/// A side that outgrows 32 bits is drawn as it wraps. The other side is then 0.
pub fn draw(nums: Vec<i32>) -> Trace {
    let mut after = vec![1_i32; nums.len()];
    for i in (1..nums.len()).rev() {
        after[i - 1] = after[i].wrapping_mul(nums[i]);
    }
    let mut steps = Steps::new("both sides", &["i", "value", "before", "after", "answer"]);
    let mut before = 1_i32;
    let mut answer = Vec::new();
    for (i, &num) in nums.iter().enumerate() {
        answer.push(before.wrapping_mul(after[i]));
        steps.add(&[&i, &num, &before, &after[i], &answer[i]]);
        before = before.wrapping_mul(num);
    }
    Trace { panels: vec![steps.panel()], summary: format!("before × after: {}.", brief(&answer)) }
}
