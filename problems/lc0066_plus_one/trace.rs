//! The carry as it moves left.

use crate::kata::prelude::*;

pub fn draw(mut digits: Vec<i32>) -> Trace {
    let mut steps = Steps::new("from the right", &["i", "digit + 1", "digits", "carry"]);
    for i in (0..digits.len()).rev() {
        let sum = digits[i] + 1;
        digits[i] = sum % 10;
        steps.add(&[&i, &sum, &pointers(&digits, &[i]), &(sum / 10)]);
        if sum < 10 {
            let summary = format!("The carry stops at index {i}: {}.", brief(&digits));
            return Trace { panels: vec![steps.panel()], summary };
        }
    }
    digits.insert(0, 1);
    let summary = format!("The carry becomes a new first digit: {}.", brief(&digits));
    Trace { panels: vec![steps.panel()], summary }
}
