use crate::kata::prelude::*;

pub fn draw(s: String, k: i32) -> Trace {
    let s: Vec<char> = s.chars().collect();
    let slot = |i: usize| s[i] as usize - 'A' as usize;
    let mut steps = Steps::new("the window", &["move", "window", "most", "real cost"]);
    let mut counts = [0; 26];
    let (mut left, mut most, mut best_start) = (0, 0, 0);
    for right in 0..s.len() {
        counts[slot(right)] += 1;
        most = most.max(counts[slot(right)]);
        let slides = right + 1 - left > most + k as usize;
        if slides {
            counts[slot(left)] -= 1;
            left += 1;
        } else {
            best_start = left;
        }
        let cost = right + 1 - left - counts.into_iter().fold(0, usize::max);
        let movement = if slides { "slide" } else { "grow" };
        steps.add(&[&movement, &window(&s, left..right + 1), &most, &cost]);
    }
    let length = s.len() - left;
    let summary = format!("The window last grew to length {length}, starting at {best_start}.");
    Trace { panels: vec![steps.panel()], summary }
}
