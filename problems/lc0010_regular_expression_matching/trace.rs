//! The table of suffixes, with the states of one match marked.

use crate::kata::prelude::*;

pub fn draw(s: String, p: String) -> Trace {
    let text = s.as_bytes();
    let pattern = p.as_bytes();
    // For each state that matches, the state that it moves to.
    let mut next = grid::filled(s.len() + 1, p.len() + 1, None);
    let end = (s.len(), p.len());
    next[s.len()][p.len()] = Some(end);
    for (i, j) in grid::cells(s.len() + 1, p.len()).into_iter().rev() {
        let is_starred = pattern.get(j + 1) == Some(&b'*');
        let mut moves = Vec::new();
        if is_starred {
            moves.push((i, j + 2));
        }
        if i < s.len() && [text[i], b'.'].contains(&pattern[j]) {
            moves.push((i + 1, if is_starred { j } else { j + 1 }));
        }
        next[i][j] = moves.into_iter().find(|&(i, j)| next[i][j].is_some());
    }

    let mut path = Vec::new();
    let mut shares = Vec::new();
    let mut start = 0;
    let mut state = (0, 0);
    while let Some((i, j)) = next[state.0][state.1] {
        path.push(state);
        if state == end {
            break;
        }
        if j > state.1 {
            shares.push(format!("{} takes \"{}\"", &p[state.1..j], &s[start..i]));
            start = i;
        }
        state = (i, j);
    }
    let dp = grid::from_fn(s.len() + 1, p.len() + 1, |i, j| next[i][j].map_or('F', |_| 'T'));
    let title = "dp: whether two suffixes match";
    let panel = strings::table(title, (&format!("{s}∅"), &format!("{p}∅")), &dp, &path);
    let summary = if path.is_empty() {
        "The first cell is F, so the pattern does not match.".into()
    } else {
        format!("It matches: {}.", abridge(shares.iter()))
    };
    Trace { panels: vec![panel], summary }
}
