use crate::kata::prelude::*;

pub fn draw(s: String) -> Trace {
    let s: Vec<char> = s.chars().collect();
    let mut steps = Steps::new("two pointers, in brackets (␣ is a space)", &["string", "action"]);
    let (mut left, mut right) = (0, s.len() - 1);
    let mut summary = "The pointers met with no mismatch: a palindrome.".to_string();
    while left < right {
        let marked = pointers(&s, &[left, right]);
        if !s[left].is_ascii_alphanumeric() {
            steps.add(&[&marked, &"skip left"]);
            left += 1;
        } else if !s[right].is_ascii_alphanumeric() {
            steps.add(&[&marked, &"skip right"]);
            right -= 1;
        } else if s[left].eq_ignore_ascii_case(&s[right]) {
            steps.add(&[&marked, &"match"]);
            (left, right) = (left + 1, right - 1);
        } else {
            steps.add(&[&marked, &"differ"]);
            summary = format!(
                "{} at {left} differs from {} at {right}: not a palindrome.",
                s[left], s[right]
            );
            break;
        }
    }
    Trace { panels: vec![steps.panel()], summary }
}
