//! The table of common lengths, and the matches behind the answer.

use super::full_table;
use crate::kata::prelude::*;

pub fn draw(text1: String, text2: String) -> Trace {
    let (a, b) = (text1.as_bytes(), text2.as_bytes());
    let length = full_table::Solution::lengths(a, b);
    let (mut i, mut j, mut pairs) = (a.len(), b.len(), Vec::new());
    while i > 0 && j > 0 {
        if a[i - 1] == b[j - 1] {
            pairs.insert(0, (i, j));
            (i, j) = (i - 1, j - 1);
        } else if length[i - 1][j] >= length[i][j - 1] {
            i -= 1;
        } else {
            j -= 1;
        }
    }
    let (down, across) = (format!("∅{text1}"), format!("∅{text2}"));
    let letters = abridge(pairs.iter().map(|&(i, _)| char::from(a[i - 1])));
    Trace {
        panels: vec![strings::table(
            "dp: LCS length of two prefixes",
            (&down, &across),
            &length,
            &pairs,
        )],
        summary: match pairs.len() {
            0 => "No letter is in both, so the length is 0.".into(),
            found => format!("The marked matches spell {letters}: length {found}."),
        },
    }
}
