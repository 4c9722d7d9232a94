//! The table of ranges, with the pairs and the center of one best answer marked.

use crate::kata::prelude::*;

pub fn draw(s: String) -> Trace {
    let (letters, n) = (s.as_bytes(), s.len());
    let mut longest = grid::from_fn(n, n, |i, j| i32::from(i == j));
    for i in (0..n).rev() {
        for j in i + 1..n {
            longest[i][j] = match letters[i] == letters[j] {
                true => longest[i + 1][j - 1] + 2,
                false => longest[i + 1][j].max(longest[i][j - 1]),
            };
        }
    }
    let (mut i, mut end, mut pairs, mut is_kept) = (0, n, Vec::new(), vec![false; n]);
    while i < end {
        let j = end - 1;
        if letters[i] == letters[j] {
            pairs.push((i, j));
            (is_kept[i], is_kept[j], i, end) = (true, true, i + 1, j);
        } else if longest[i + 1][j] >= longest[i][j - 1] {
            i += 1;
        } else {
            end = j;
        }
    }
    let kept: String = (0..n).filter(|&i| is_kept[i]).map(|i| &s[i..=i]).collect();
    let shown =
        grid::from_fn(n, n, |i, j| if j < i { String::new() } else { longest[i][j].to_string() });
    Trace {
        panels: vec![strings::table(
            "dp[i][j]: the longest palindrome in letters i to j",
            (&s, &s),
            &shown,
            &pairs,
        )],
        summary: format!(
            "The ends of the marked intervals spell {}, of length {}.",
            strings::quoted(&kept),
            kept.len()
        ),
    }
}
