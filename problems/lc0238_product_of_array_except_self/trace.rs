use crate::kata::prelude::*;

/// A side that outgrows 32 bits is drawn as it wraps. The other side is then 0.
pub fn draw(nums: Vec<i32>) -> Trace {
    let mut suffix = vec![1_i32; nums.len()];
    for i in (1..nums.len()).rev() {
        suffix[i - 1] = suffix[i].wrapping_mul(nums[i]);
    }
    let mut steps =
        Steps::new("prefix and suffix products", &["i", "value", "prefix", "suffix", "answer"]);
    let mut prefix = 1_i32;
    let mut answer = Vec::new();
    for (i, &num) in nums.iter().enumerate() {
        answer.push(prefix.wrapping_mul(suffix[i]));
        steps.add(&[&i, &num, &prefix, &suffix[i], &answer[i]]);
        prefix = prefix.wrapping_mul(num);
    }
    Trace { panels: vec![steps.panel()], summary: format!("prefix × suffix: {}.", brief(&answer)) }
}
