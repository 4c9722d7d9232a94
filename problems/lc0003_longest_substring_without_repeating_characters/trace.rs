use crate::kata::prelude::*;

pub fn draw(s: String) -> Trace {
    let letters: Vec<char> = s.chars().collect();
    let mut steps = Steps::new("sliding window", &["right", "last index", "window", "length"]);
    let mut last = [None; 128];
    let (mut left, mut best) = (0, 0..0);
    for (right, letter) in s.bytes().enumerate() {
        let copy = last[letter as usize].replace(right);
        left = left.max(copy.map_or(0, |at| at + 1));
        let copy = copy.map_or("none".into(), |at| at.to_string());
        steps.add(&[&right, &copy, &window(&letters, left..right + 1), &(right + 1 - left)]);
        if right + 1 - left > best.len() {
            best = left..right + 1;
        }
    }
    let summary = format!("The longest is {:?}: length {}.", &s[best.clone()], best.len());
    Trace { panels: vec![steps.panel()], summary }
}
