//! Each pop, with the rectangle that it measures.

use crate::kata::prelude::*;

pub fn draw(mut heights: Vec<i32>) -> Trace {
    let mut steps = Steps::new("each pop", &["at i", "popped", "covers", "area", "stack after"]);
    heights.push(0);
    let mut stack: Vec<usize> = Vec::new();
    let mut best = 0;
    for i in 0..heights.len() {
        while stack.last().is_some_and(|&top| heights[top] > heights[i]) {
            let popped = stack.pop().unwrap();
            let left = stack.last().map_or(0, |&below| below + 1);
            let area = heights[popped] * (i - left) as i32;
            best = best.max(area);
            let product = format!("{} × {} = {area}", heights[popped], i - left);
            steps.add(&[&i, &popped, &format!("{left} to {}", i - 1), &product, &brief(&stack)]);
        }
        stack.push(i);
    }
    let summary = format!("The stack holds indices. The largest area is {best}.");
    Trace { panels: vec![steps.panel()], summary }
}
