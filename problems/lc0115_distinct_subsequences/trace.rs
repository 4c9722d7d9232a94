//! The table of prefixes, marked where a letter of s adds new copies.

use crate::kata::prelude::*;

pub fn draw(s: String, t: String) -> Trace {
    let mut ways = grid::from_fn(s.len() + 1, t.len() + 1, |_, j| u32::from(j == 0));
    let mut grown = Vec::new();
    for (i, j) in grid::cells(s.len(), t.len()) {
        let used = if s.as_bytes()[i] == t.as_bytes()[j] { ways[i][j] } else { 0 };
        ways[i + 1][j + 1] = ways[i][j + 1].saturating_add(used);
        grown.extend((used > 0).then_some((i + 1, j + 1)));
    }
    let text = |ways: u32| if ways == u32::MAX { "huge".into() } else { ways.to_string() };
    let shown = grid::from_fn(s.len() + 1, t.len() + 1, |i, j| text(ways[i][j]));
    let (down, across) = (format!("∅{s}"), format!("∅{t}"));
    let total = count(ways[s.len()][t.len()] as usize, "way");
    Trace {
        panels: vec![strings::table(
            "dp: ways to form each prefix of t",
            (&down, &across),
            &shown,
            &grown,
        )],
        summary: format!(
            "A marked cell is the one above plus the diagonal. t is formed in {total}."
        ),
    }
}
