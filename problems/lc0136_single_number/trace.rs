//! The running XOR, in binary.

use crate::kata::prelude::*;

pub fn draw(nums: Vec<i32>) -> Trace {
    let mut steps = Steps::new("running XOR", &["num", "its bits", "result", "its bits"]);
    // Every legal value fits 16 bits, with its sign.
    let widest = nums.iter().map(|&num| 16 - (num as u16).leading_zeros()).fold(1, u32::max);
    let width = widest as usize;
    let mut result = 0;
    for num in nums {
        result ^= num;
        steps.add(&[&num, &binary(num, width), &result, &binary(result, width)]);
    }
    Trace {
        panels: vec![steps.panel()],
        summary: format!("The pairs cancel, and {result} is left."),
    }
}

fn binary(num: i32, width: usize) -> String {
    format!("{:0width$b}", num as u16)
}
