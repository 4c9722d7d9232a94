//! The range of possible open counts after each character.

use crate::kata::prelude::*;

pub fn draw(s: String) -> Trace {
    let mut steps = Steps::new("brackets that can be open", &["character", "low", "high"]);
    let characters: Vec<char> = s.chars().collect();
    let mut low = 0;
    let mut high = 0;
    for (i, &c) in characters.iter().enumerate() {
        low += if c == '(' { 1 } else { -1 };
        high += if c == ')' { -1 } else { 1 };
        let shown = if low < 0 { "-1 → 0".into() } else { low.to_string() };
        steps.add(&[&pointers(&characters, &[i]), &shown, &high]);
        low = low.max(0);
        if high < 0 {
            break;
        }
    }
    let summary = if high < 0 {
        "high is negative, so nothing can open this bracket: false.".into()
    } else {
        format!("The string ends with {low} to {high} brackets open: {}.", low == 0)
    };
    Trace { panels: vec![steps.panel()], summary }
}
