//! The tree of calls, with the prefixes of the rest that are palindromes.

use crate::kata::prelude::*;

pub fn draw(s: String) -> Trace {
    let mut steps = Steps::new("calls", &["path", "rest", "palindrome prefixes"]);
    let mut calls = vec![(Vec::new(), s.as_str())];
    let mut found = 0;
    while let Some((path, rest)) = calls.pop() {
        let mut parts: Vec<&str> = (1..=rest.len()).map(|end| &rest[..end]).collect();
        parts.retain(|part| strings::is_palindrome(part));
        let next = if rest.is_empty() { "found".into() } else { parts.join(", ") };
        steps.add(&[&("· ".repeat(path.len()) + &brief(&path)), &rest, &next]);
        found += usize::from(rest.is_empty());
        for &part in parts.iter().rev() {
            calls.push(([&path[..], &[part]].concat(), &rest[part.len()..]));
        }
    }
    let splits = count(1 << (s.len() - 1), "way");
    let summary = format!("{}, out of {splits} to cut the string.", count(found, "partition"));
    Trace { panels: vec![steps.panel()], summary }
}
