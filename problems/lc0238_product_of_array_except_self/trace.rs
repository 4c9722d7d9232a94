use crate::kata::prelude::*;

pub fn draw(nums: Vec<i32>) -> Trace {
    let mut after = vec![1; nums.len()];
    for i in (1..nums.len()).rev() {
        after[i - 1] = after[i] * nums[i];
    }
    let mut steps = Steps::new("both sides", &["i", "value", "before", "after", "answer"]);
    let (mut before, mut answer) = (1, Vec::new());
    for (i, num) in nums.iter().enumerate() {
        answer.push(before * after[i]);
        steps.add(&[&i, num, &before, &after[i], &answer[i]]);
        before *= num;
    }
    Trace { panels: vec![steps.panel()], summary: format!("before × after: {}.", brief(&answer)) }
}
