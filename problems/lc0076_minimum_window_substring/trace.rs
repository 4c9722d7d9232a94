use super::inputs::tight_windows;
use crate::kata::prelude::*;

pub fn draw(s: String, t: String) -> Trace {
    let letters: Vec<char> = s.chars().collect();
    let windows = tight_windows(&s, &t);
    let mut steps =
        Steps::new("each time t is covered", &["move", "window", "length", "missing next"]);
    let mut left = 0;
    for tight in &windows {
        let lost = letters[tight.start].to_string();
        let grown = left..tight.end;
        let is_tight = left == tight.start;
        let lacks = if is_tight { lost.as_str() } else { "" };
        steps.add(&[&"expand", &window(&letters, grown.clone()), &grown.len(), &lacks]);
        if !is_tight {
            steps.add(&[&"shrink", &window(&letters, tight.clone()), &tight.len(), &lost]);
        }
        left = tight.start + 1;
    }
    let summary = match windows.iter().min_by_key(|tight| tight.len()) {
        Some(best) => {
            format!("The shortest starts at {} and has length {}.", best.start, best.len())
        }
        None => "Even the whole of s does not cover t.".into(),
    };
    Trace { panels: vec![steps.panel()], summary }
}
