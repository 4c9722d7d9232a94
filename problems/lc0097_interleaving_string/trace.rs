//! The table of prefixes, with one way through it marked.

use crate::kata::prelude::*;

pub fn draw(s1: String, s2: String, s3: String) -> Trace {
    if s1.len() + s2.len() != s3.len() {
        let summary =
            format!("The lengths do not add up: {} + {} is not {}.", s1.len(), s2.len(), s3.len());
        return Trace { panels: vec![], summary };
    }
    // For each state that can be reached, the state before it.
    let mut before = grid::filled(s1.len() + 1, s2.len() + 1, None);
    before[0][0] = Some((0, 0));
    for (i, j) in grid::cells(s1.len() + 1, s2.len() + 1).into_iter().skip(1) {
        let letter = &s3[i + j - 1..i + j];
        if s1[..i].ends_with(letter) && before[i - 1][j].is_some() {
            before[i][j] = Some((i - 1, j));
        } else if s2[..j].ends_with(letter) && before[i][j - 1].is_some() {
            before[i][j] = Some((i, j - 1));
        }
    }

    let mut path = Vec::new();
    let mut sources = Vec::new();
    let mut state = (s1.len(), s2.len());
    while let Some(previous) = before[state.0][state.1] {
        path.insert(0, state);
        if state == (0, 0) {
            break;
        }
        sources.insert(0, if previous.0 < state.0 { "s1" } else { "s2" });
        state = previous;
    }
    let dp = grid::from_fn(s1.len() + 1, s2.len() + 1, |i, j| before[i][j].map_or('F', |_| 'T'));
    let title = "dp: s1 down, s2 across";
    let panel = strings::table(title, (&format!("∅{s1}"), &format!("∅{s2}")), &dp, &path);
    let summary = if path.is_empty() {
        "The last cell is F, so no interleaving gives s3.".into()
    } else if s3.is_empty() {
        "Two empty strings form the empty string.".into()
    } else {
        format!("The letters of {} come from {}.", strings::quoted(&s3), abridge(sources.iter()))
    };
    Trace { panels: vec![panel], summary }
}
