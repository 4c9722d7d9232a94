//! The running XOR, beside the numbers in it that have not cancelled yet.

use crate::kata::prelude::*;

use std::collections::BTreeSet;

pub fn draw(nums: Vec<i32>) -> Trace {
    let mut xor = nums.len() as i32;
    let mut unpaired = BTreeSet::from([xor]);
    let mut steps =
        Steps::new("XOR of n, each index and each value", &["i", "value", "XOR", "not cancelled"]);
    steps.add(&[&"", &"", &xor, &xor]);
    for (i, value) in (0..).zip(nums) {
        for number in [i, value] {
            xor ^= number;
            if !unpaired.remove(&number) {
                unpaired.insert(number);
            }
        }
        let more = if unpaired.len() > 6 { ", …" } else { "" };
        steps.add(&[&i, &value, &xor, &(abridge(unpaired.iter().take(6)) + more)]);
    }
    Trace {
        panels: vec![steps.panel()],
        summary: format!("All the others cancel, so {xor} is missing."),
    }
}
