//! The table of prefixes, with one cheapest series of edits marked.

use crate::kata::prelude::*;

pub fn draw(word1: String, word2: String) -> Trace {
    let (a, b): (Vec<char>, Vec<char>) = (word1.chars().collect(), word2.chars().collect());
    let mut edits = grid::from_fn(a.len() + 1, b.len() + 1, |i, j| i + j);
    for (i, j) in grid::cells(a.len(), b.len()) {
        let paired = edits[i][j] + usize::from(a[i] != b[j]);
        edits[i + 1][j + 1] = paired.min(1 + edits[i][j + 1].min(edits[i + 1][j]));
    }
    let (mut i, mut j, mut path, mut moves) = (a.len(), b.len(), Vec::new(), Vec::new());
    while i + j > 0 {
        path.push((i, j));
        if i > 0 && j > 0 && edits[i][j] == edits[i - 1][j - 1] + usize::from(a[i - 1] != b[j - 1])
        {
            (i, j) = (i - 1, j - 1);
            moves.extend((a[i] != b[j]).then(|| format!("replace {} with {}", a[i], b[j])));
        } else if i > 0 && edits[i][j] == edits[i - 1][j] + 1 {
            i -= 1;
            moves.push(format!("delete {}", a[i]));
        } else {
            j -= 1;
            moves.push(format!("insert {}", b[j]));
        }
    }
    path.insert(0, (0, 0));
    let (down, across) = (format!("∅{word1}"), format!("∅{word2}"));
    Trace {
        panels: vec![strings::table(
            "dp: edits between two prefixes",
            (&down, &across),
            &edits,
            &path,
        )],
        summary: match moves.len() {
            0 => "The words are equal already.".into(),
            edits => format!("{}: {}.", count(edits, "edit"), abridge(moves.iter().rev())),
        },
    }
}
