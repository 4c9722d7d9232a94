//! How far the current part must reach after each letter.

use crate::kata::prelude::*;

pub fn draw(s: String) -> Trace {
    let mut steps = Steps::new("greedy scan", &["i", "letter", "last", "part so far", "cut"]);
    let letters: Vec<char> = s.chars().collect();
    let mut sizes = Vec::new();
    let mut part = 0..0;
    for (i, &letter) in letters.iter().enumerate() {
        let last = s.rfind(letter).unwrap_or(i);
        part.end = part.end.max(last + 1);
        let is_cut = i + 1 == part.end;
        let cut = if is_cut { format!("size {}", part.len()) } else { String::new() };
        steps.add(&[&i, &letter, &last, &window(&letters, part.clone()), &cut]);
        if is_cut {
            sizes.push(part.len());
            part.start = part.end;
        }
    }
    Trace { panels: vec![steps.panel()], summary: format!("The sizes are {}.", brief(&sizes)) }
}
