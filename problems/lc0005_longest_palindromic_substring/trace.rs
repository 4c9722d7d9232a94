//! The widest palindrome around each center that has one.

use crate::kata::prelude::*;

pub fn draw(s: String) -> Trace {
    let letters: Vec<char> = s.chars().collect();
    let mut steps = Steps::new("expand around each center", &["center", "palindrome", "longest"]);
    let mut best = 0..0;
    for (center, widest) in strings::widest_palindromes(&s).into_iter().enumerate() {
        if widest.len() > best.len() {
            best = widest.clone();
        }
        if !widest.is_empty() {
            steps.add(&[&strings::center_name(center), &window(&letters, widest), &best.len()]);
        }
    }
    let summary = format!("The longest is {}.", strings::quoted(&s[best]));
    Trace { panels: vec![steps.panel()], summary }
}
