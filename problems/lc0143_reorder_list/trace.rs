use crate::kata::prelude::*;

pub fn draw(values: Vec<i32>) -> Trace {
    let (first, second) = values.split_at(values.len().div_ceil(2));
    let mut steps = Steps::new("cut, reverse, merge", &["step", "merged", "first", "second"]);
    let mut merged: Vec<i32> = Vec::new();
    steps.add(&[&"cut", &chain(&merged), &chain(first), &chain(second)]);
    let second: Vec<i32> = second.iter().rev().copied().collect();
    steps.add(&[&"reverse", &chain(&merged), &chain(first), &chain(&second)]);
    for at in 0..second.len() {
        merged.extend([first[at], second[at]]);
        steps.add(&[
            &"merge",
            &chain(&merged),
            &chain(&first[at + 1..]),
            &chain(&second[at + 1..]),
        ]);
    }
    merged.extend(&first[second.len()..]);
    let summary = format!("The second half is used up, and the list is {}.", chain(&merged));
    Trace { panels: vec![steps.panel()], summary }
}
