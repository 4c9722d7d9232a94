//! The array of digits after each product of two digits.

use crate::kata::prelude::*;

pub fn draw(num1: String, num2: String) -> Trace {
    let headings = ["i", "j", "product + already there", "digits"];
    let mut steps = Steps::new("long multiplication", &headings);
    let mut digits = vec![0; num1.len() + num2.len()];
    for (i, a) in num1.bytes().map(|byte| byte - b'0').enumerate().rev() {
        for (j, b) in num2.bytes().map(|byte| byte - b'0').enumerate().rev() {
            let total = digits[i + j + 1] + a * b;
            let sum = format!("{a} × {b} + {} = {total}", digits[i + j + 1]);
            digits[i + j + 1] = total % 10;
            digits[i + j] += total / 10;
            steps.add(&[&i, &j, &sum, &window(&digits, i + j..i + j + 2)]);
        }
    }
    let first = digits.iter().position(|&digit| digit > 0).unwrap_or(digits.len() - 1);
    let summary = format!("Without leading zeros, the digits are {}.", brief(&digits[first..]));
    Trace { panels: vec![steps.panel()], summary }
}
