//! Wrong versions of LC 84. The note gives the reason for each.

use crate::kata::prelude::*;

/// Stops after the last bar.
pub fn stack_never_emptied(heights: Vec<i32>) -> i32 {
    let mut stack: Vec<usize> = Vec::new();
    let mut best = 0;
    // Wrong: a bar with no shorter one after it is never measured.
    for i in 0..heights.len() {
        while stack.last().is_some_and(|&top| heights[top] > heights[i]) {
            let height = heights[stack.pop().unwrap()];
            let left = stack.last().map_or(0, |&below| below + 1);
            best = best.max(height * (i - left) as i32);
        }
        stack.push(i);
    }
    best
}

/// Starts each rectangle at its own bar.
pub fn width_from_the_popped_bar(mut heights: Vec<i32>) -> i32 {
    heights.push(0);
    let mut stack: Vec<usize> = Vec::new();
    let mut best = 0;
    for i in 0..heights.len() {
        while stack.last().is_some_and(|&top| heights[top] > heights[i]) {
            let left = stack.pop().unwrap(); // Wrong: it also covers the taller bars before it.
            best = best.max(heights[left] * (i - left) as i32);
        }
        stack.push(i);
    }
    best
}

/// Walks outward from each bar.
pub fn expands_from_every_bar(heights: Vec<i32>) -> i32 {
    let mut best = 0;
    for (i, &height) in heights.iter().enumerate() {
        // Wrong: on level ground, every walk crosses the whole array.
        let left = reach(heights[..i].iter().rev(), height);
        let right = reach(heights[i..].iter(), height);
        best = best.max(height * (left + right));
    }
    best
}

fn reach<'a>(bars: impl Iterator<Item = &'a i32>, height: i32) -> i32 {
    bars.inspect(|_| step()).take_while(|&&bar| bar >= height).count() as i32
}
