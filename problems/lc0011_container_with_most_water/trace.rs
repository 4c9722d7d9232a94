use crate::kata::prelude::*;

pub fn draw(height: Vec<i32>) -> Trace {
    let mut steps = Steps::new("two pointers", &["walls", "height", "width", "area", "move"]);
    let (mut left, mut right) = (0, height.len() - 1);
    let mut best = (0, left, right);
    while left < right {
        let (level, width) = (height[left].min(height[right]), right - left);
        let area = level * width as i32;
        if area > best.0 {
            best = (area, left, right);
        }
        let drops_left = height[left] < height[right];
        let dropped = if drops_left { "left" } else { "right" };
        steps.add(&[&pointers(&height, &[left, right]), &level, &width, &area, &dropped]);
        (left, right) = if drops_left { (left + 1, right) } else { (left, right - 1) };
    }
    let (area, left, right) = best;
    let summary = format!("The walls at indices {left} and {right} hold the most: {area}.");
    Trace { panels: vec![steps.panel()], summary }
}
