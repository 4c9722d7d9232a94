//! What each center adds: one palindrome for each step out to its widest.

use crate::kata::prelude::*;

pub fn draw(s: String) -> Trace {
    let letters: Vec<char> = s.chars().collect();
    let mut steps =
        Steps::new("expand around each center", &["center", "widest", "count", "total"]);
    let mut total = 0;
    for (center, widest) in strings::widest_palindromes(&s).into_iter().enumerate() {
        let adds = widest.len().div_ceil(2);
        total += adds;
        if adds > 0 {
            steps.add(&[&strings::center_name(center), &window(&letters, widest), &adds, &total]);
        }
    }
    let summary = format!("{} in all.", count(total, "palindrome"));
    Trace { panels: vec![steps.panel()], summary }
}
