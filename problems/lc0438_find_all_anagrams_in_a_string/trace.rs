//! Each window, and how its letter counts differ from those of p.

use crate::kata::prelude::*;

pub fn draw(s: String, p: String) -> Trace {
    let (panel, starts) = anagrams::draw(&s, &p, usize::MAX);
    let summary = if starts.is_empty() {
        "No window has the letter counts of p.".into()
    } else {
        format!("The counts match at the starts {}.", brief(&starts))
    };
    Trace { panels: vec![panel], summary }
}
