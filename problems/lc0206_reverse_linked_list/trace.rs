use crate::kata::prelude::*;

pub fn draw(values: Vec<i32>) -> Trace {
    let answer: Vec<i32> = values.iter().rev().copied().collect();
    let mut steps = Steps::new("each step reverses one pointer", &["prev", "curr"]);
    for moved in 0..=values.len() {
        steps.add(&[&chain(&answer[values.len() - moved..]), &chain(&values[moved..])]);
    }
    let summary = format!("Now curr is null, so the answer is prev: {}.", chain(&answer));
    Trace { panels: vec![steps.panel()], summary }
}
