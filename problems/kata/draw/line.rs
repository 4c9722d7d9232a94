//! A sequence on one line. Each function looks at a bounded number of items.

use std::fmt::Display;
use std::ops::Range;

/// What is left of 80 columns beside a label.
pub const ROOM: usize = 68;
/// Up to this many items are drawn whole.
const WHOLE: usize = 16;

type Item<'a> = &'a dyn Fn(usize) -> String;

/// `a b [c a b] b`
pub fn window<T: Display>(items: &[T], range: Range<usize>) -> String {
    bracketed(items.len(), &|at| items[at].to_string(), &[range])
}

/// `[1] 8 6 2 [5]`
pub fn pointers<T: Display>(items: &[T], marks: &[usize]) -> String {
    bracketed(items.len(), &|at| items[at].to_string(), &singles(marks))
}

/// `1 → 2 → 3`
pub fn chain<T: Display>(values: &[T]) -> String {
    match values.len() {
        0 => "∅".into(),
        length => ends(length, &|at| values[at].to_string(), 8).join(" → "),
    }
}

/// `[1,2,3]`
pub fn brief<T: Display>(items: &[T]) -> String {
    format!("[{}]", ends(items.len(), &|at| items[at].to_string(), 12).join(","))
}

fn singles(marks: &[usize]) -> Vec<Range<usize>> {
    marks.iter().map(|&at| at..at.saturating_add(1)).collect()
}

fn ends(length: usize, item: Item, most: usize) -> Vec<String> {
    if length <= most {
        return (0..length).map(item).collect();
    }
    (0..most / 2).map(item).chain(["…".into()]).chain((length - 2..length).map(item)).collect()
}

fn bracketed(length: usize, item: Item, ranges: &[Range<usize>]) -> String {
    let mut shown: Vec<usize> = if length <= WHOLE {
        (0..length).collect()
    } else {
        let edges = ranges.iter().take(WHOLE).flat_map(|range| [range.start, range.end]);
        let near = edges.flat_map(|edge| edge.saturating_sub(2)..edge.saturating_add(2));
        near.filter(|&at| at < length).collect()
    };
    shown.sort_unstable();
    shown.dedup();
    let mut parts = Vec::new();
    let mut next = 0;
    let filled: Vec<_> = ranges.iter().filter(|range| !range.is_empty()).collect();
    for at in shown {
        if at > next {
            parts.push("…".into());
        }
        let open = if filled.iter().any(|range| range.start == at) { "[" } else { "" };
        let close = if filled.iter().any(|range| range.end == at + 1) { "]" } else { "" };
        let text = item(at);
        parts.push(format!("{open}{}{close}", if text == " " { "␣" } else { &text }));
        next = at + 1;
    }
    if next < length {
        parts.push("…".into());
    }
    parts.join(" ")
}
