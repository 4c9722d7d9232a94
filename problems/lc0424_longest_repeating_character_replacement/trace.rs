use crate::kata::prelude::*;

pub fn draw(s: String, k: i32) -> Trace {
    let letters: Vec<char> = s.chars().collect();
    let mut steps = Steps::new("sliding window", &["move", "window", "max freq", "to replace"]);
    let mut counts = [0; 26];
    let mut left = 0;
    let mut best = 0..0;
    for right in 0..letters.len() {
        counts[slot(letters[right])] += 1;
        let mut movement = "expand";
        loop {
            let max_freq = counts.into_iter().fold(0, usize::max);
            let to_replace = right + 1 - left - max_freq;
            steps.add(&[&movement, &window(&letters, left..right + 1), &max_freq, &to_replace]);
            if to_replace <= k as usize {
                break;
            }
            counts[slot(letters[left])] -= 1;
            left += 1;
            movement = "shrink";
        }
        if right + 1 - left > best.len() {
            best = left..right + 1;
        }
    }
    let summary =
        format!("The longest valid window starts at {} and has length {}.", best.start, best.len());
    Trace { panels: vec![steps.panel()], summary }
}

fn slot(letter: char) -> usize {
    letter as usize - 'A' as usize
}
