//! Which side moves, and the water over the bar that it reaches.

use crate::kata::prelude::*;

pub fn draw(height: Vec<i32>) -> Trace {
    let headings = ["left_max", "right_max", "move", "pointers after it", "water"];
    let mut steps = Steps::new("the side with the lower maximum moves", &headings);
    let mut left = 0;
    let mut right = height.len() - 1;
    let mut left_max = height[left];
    let mut right_max = height[right];
    let mut total = 0;
    while left < right {
        let (side, bar) = if left_max <= right_max {
            left += 1;
            ("left", height[left])
        } else {
            right -= 1;
            ("right", height[right])
        };
        let water = (left_max.min(right_max) - bar).max(0);
        let mut marks = vec![left, right];
        marks.dedup();
        steps.add(&[&left_max, &right_max, &side, &pointers(&height, &marks), &water]);
        left_max = left_max.max(height[left]);
        right_max = right_max.max(height[right]);
        total += water;
    }
    let summary = format!("The pointers meet at a highest bar. The water adds up to {total}.");
    Trace { panels: vec![steps.panel()], summary }
}
