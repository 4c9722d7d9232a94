//! The two ends, and which one their sum rules out.

use std::cmp::Ordering;

use crate::kata::prelude::*;

pub fn draw(numbers: Vec<i32>, target: i32) -> Trace {
    let mut steps = Steps::new("left and right", &["numbers", "sum", "move"]);
    let mut left = 0;
    let mut right = numbers.len() - 1;
    while left < right {
        let sum = numbers[left] + numbers[right];
        let shown = pointers(&numbers, &[left, right]);
        match sum.cmp(&target) {
            Ordering::Less => {
                steps.add(&[&shown, &format!("{sum} < {target}"), &"left += 1"]);
                left += 1;
            }
            Ordering::Greater => {
                steps.add(&[&shown, &format!("{sum} > {target}"), &"right -= 1"]);
                right -= 1;
            }
            Ordering::Equal => {
                steps.add(&[&shown, &sum, &"found"]);
                break;
            }
        }
    }
    let summary = format!("Counting from 1, the positions are {} and {}.", left + 1, right + 1);
    Trace { panels: vec![steps.panel()], summary }
}
