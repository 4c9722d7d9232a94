//! One column of the addition in each step.

use crate::kata::prelude::*;

pub fn draw(l1: Vec<i32>, l2: Vec<i32>) -> Trace {
    let mut steps = Steps::new("digit by digit", &["l1", "l2", "carry in", "total", "result"]);
    let mut sum = Vec::new();
    let mut carry = 0;
    while sum.len() < l1.len().max(l2.len()) || carry > 0 {
        let digits = [l1.get(sum.len()), l2.get(sum.len())];
        let total = digits.into_iter().flatten().sum::<i32>() + carry;
        sum.push(total % 10);
        let shown = digits.map(|digit| digit.map_or("∅".into(), i32::to_string));
        steps.add(&[&shown[0], &shown[1], &carry, &total, &chain(&sum)]);
        carry = total / 10;
    }
    let summary = format!("The sum has {}, lowest first.", count(sum.len(), "digit"));
    Trace { panels: vec![steps.panel()], summary }
}
