use crate::kata::prelude::*;

pub fn draw(values: Vec<i32>) -> Trace {
    let answer: Vec<i32> = values.iter().rev().copied().collect();
    let mut steps = Steps::new("one node changes lists at each step", &["reversed", "rest"]);
    for moved in 0..=values.len() {
        steps.add(&[&chain(&answer[values.len() - moved..]), &chain(&values[moved..])]);
    }
    let summary = format!("The rest is empty, so the answer is {}.", chain(&answer));
    Trace { panels: vec![steps.panel()], summary }
}
