//! Each window up to the first match, and how its letter counts differ from those of s1.

use crate::kata::prelude::*;

pub fn draw(s1: String, s2: String) -> Trace {
    let (panel, starts) = anagrams::draw(&s2, &s1, 1);
    let summary = match starts.first() {
        Some(start) => format!("The counts match at index {start}, so the search stops: true."),
        None => "No window has the letter counts of s1: false.".into(),
    };
    Trace { panels: vec![panel], summary }
}
