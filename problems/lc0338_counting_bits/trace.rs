//! Each number split into its half and its last bit.

use crate::kata::prelude::*;

pub fn draw(n: i32) -> Trace {
    let mut steps = Steps::new("dp[i] = dp[i >> 1] + (i & 1)", &["i", "binary", "i >> 1", "dp[i]"]);
    steps.add(&[&0, &0, &"", &0]);
    for i in 1..=n {
        let sum = format!("{} + {} = {}", (i >> 1).count_ones(), i & 1, i.count_ones());
        steps.add(&[&i, &format!("{i:b}"), &(i >> 1), &sum]);
    }
    let ones = count(n.count_ones() as usize, "set bit");
    Trace {
        panels: vec![steps.panel()],
        summary: format!("{n} is {n:b} in binary, which has {ones}."),
    }
}
