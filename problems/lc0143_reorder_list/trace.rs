use crate::kata::prelude::*;

pub fn draw(values: Vec<i32>) -> Trace {
    let (front, back) = values.split_at(values.len().div_ceil(2));
    let mut steps = Steps::new("cut, reverse, weave", &["step", "woven", "front", "back"]);
    let mut woven: Vec<i32> = Vec::new();
    steps.add(&[&"cut", &chain(&woven), &chain(front), &chain(back)]);
    let back: Vec<i32> = back.iter().rev().copied().collect();
    steps.add(&[&"reverse", &chain(&woven), &chain(front), &chain(&back)]);
    for at in 0..back.len() {
        woven.extend([front[at], back[at]]);
        steps.add(&[&"weave", &chain(&woven), &chain(&front[at + 1..]), &chain(&back[at + 1..])]);
    }
    woven.extend(&front[back.len()..]);
    let summary = format!("The back half is used up, and the list is {}.", chain(&woven));
    Trace { panels: vec![steps.panel()], summary }
}
