//! The meetings by start, each against the one before it.

use crate::kata::prelude::*;

pub fn draw(mut list: Grid) -> Trace {
    list.sort_unstable();
    let clashes = |at: usize| at > 0 && list[at][0] < list[at - 1][1];
    let bar = |at: usize| (list[at].clone(), if clashes(at) { "overlap" } else { "" }.to_string());
    let bars: Vec<_> = (0..list.len()).map(bar).collect();
    let summary = match (0..list.len()).find(|&at| clashes(at)) {
        Some(at) => {
            format!("{} starts before {} ends: false.", brief(&list[at]), brief(&list[at - 1]))
        }
        None => "No meeting starts before the previous one ends: true.".into(),
    };
    Trace { panels: vec![intervals::draw("sorted by start", &bars)], summary }
}
