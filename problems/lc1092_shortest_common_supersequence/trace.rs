//! The table of suffixes, and the walk through it that writes the answer.

use crate::kata::prelude::*;

pub fn shared_by_suffixes(a: &str, b: &str) -> Grid {
    let mut shared = grid::filled(a.len() + 1, b.len() + 1, 0);
    for (i, x) in a.bytes().enumerate().rev() {
        for (j, y) in b.bytes().enumerate().rev() {
            let skipped = shared[i + 1][j].max(shared[i][j + 1]);
            shared[i][j] = if x == y { shared[i + 1][j + 1] + 1 } else { skipped };
        }
    }
    shared
}

/// The cells visited and the letters written, until either string runs out.
pub fn walk(a: &str, b: &str, shared: &[Vec<i32>]) -> (Vec<Cell>, String) {
    let (mut i, mut j, mut path, mut merged) = (0, 0, vec![(0, 0)], String::new());
    while i < a.len() && j < b.len() {
        let is_match = a[i..=i] == b[j..=j];
        let from_a = is_match || shared[i + 1][j] >= shared[i][j + 1];
        merged += if from_a { &a[i..=i] } else { &b[j..=j] };
        (i, j) = (i + usize::from(from_a), j + usize::from(is_match || !from_a));
        path.push((i, j));
    }
    (path, merged)
}

pub fn draw(str1: String, str2: String) -> Trace {
    let shared = shared_by_suffixes(&str1, &str2);
    let (path, merged) = walk(&str1, &str2, &shared);
    let (i, j) = path[path.len() - 1];
    let rest = format!("{}{}", &str1[i..], &str2[j..]);
    let (down, across) = (format!("{str1}∅"), format!("{str2}∅"));
    Trace {
        panels: vec![strings::table(
            "dp: LCS length of two suffixes",
            (&down, &across),
            &shared,
            &path,
        )],
        summary: format!(
            "The marked path writes {}, and {} remains: length {} + {} - {} = {}.",
            strings::quoted(&merged),
            strings::quoted(&rest),
            str1.len(),
            str2.len(),
            shared[0][0],
            merged.len() + rest.len()
        ),
    }
}
