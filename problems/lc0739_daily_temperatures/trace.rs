//! The indices that each day pops, and the stack that it leaves.

use crate::kata::prelude::*;

pub fn draw(temperatures: Vec<i32>) -> Trace {
    let headings = ["i", "temp", "pops", "stack", "their temps"];
    let mut steps = Steps::new("the stack of indices, top on the right", &headings);
    let mut answer = vec![0; temperatures.len()];
    let mut stack = Vec::new();
    let mut stacked_temps = Vec::new();
    for (i, &temp) in temperatures.iter().enumerate() {
        let kept = stacked_temps.partition_point(|&earlier| earlier >= temp);
        let popped: Vec<usize> = stack.drain(kept..).rev().collect();
        stacked_temps.truncate(kept);
        for &j in &popped {
            answer[j] = i - j;
        }
        stack.push(i);
        stacked_temps.push(temp);
        steps.add(&[&i, &temp, &brief(&popped), &brief(&stack), &brief(&stacked_temps)]);
    }
    Trace { panels: vec![steps.panel()], summary: format!("Days to wait: {}.", brief(&answer)) }
}
