//! Wrong versions of LC 1143. The note gives the reason for each.

/// Solves longest common substring.
pub fn resets_on_mismatch(text1: String, text2: String) -> i32 {
    let lengths = fill(&text1, &text2, |is_match, _, _, diagonal| {
        if is_match { diagonal + 1 } else { 0 } // Wrong: a subsequence may skip letters.
    });
    lengths.into_iter().fold(0, i32::max)
}

/// Adds a match to the better neighbor.
pub fn match_reuses_letter(text1: String, text2: String) -> i32 {
    last_entry(&text1, &text2, |is_match, above, left, _| {
        // Wrong: each neighbor may have used one of the pair.
        above.max(left) + i32::from(is_match)
    })
}

/// Rolls the table into one row without saving the diagonal.
pub fn overwritten_diagonal(text1: String, text2: String) -> i32 {
    let mut length = vec![0; text2.len() + 1];
    for a in text1.bytes() {
        for (j, b) in text2.bytes().enumerate() {
            // Wrong: length[j] is already this row's.
            length[j + 1] = if a == b { length[j] + 1 } else { length[j + 1].max(length[j]) };
        }
    }
    length[text2.len()]
}

/// Pairs each letter of `text1` with its next appearance in `text2`.
pub fn greedy_scan(text1: String, text2: String) -> i32 {
    let (mut rest, mut length) = (text2.as_str(), 0);
    for letter in text1.chars() {
        if let Some(at) = rest.find(letter) {
            rest = &rest[at + 1..]; // Wrong: this match may jump over several better ones.
            length += 1;
        }
    }
    length
}

/// From whether the letters match, and the entries above, to the left and on the diagonal.
type Step = fn(bool, i32, i32, i32) -> i32;

pub(super) fn last_entry(text1: &str, text2: &str, step: Step) -> i32 {
    fill(text1, text2, step).pop().unwrap_or(0)
}

/// The loops that these versions get right. Returns the table, row after row.
fn fill(text1: &str, text2: &str, step: Step) -> Vec<i32> {
    let mut length = vec![vec![0; text2.len() + 1]; text1.len() + 1];
    for (i, a) in text1.bytes().enumerate() {
        for (j, b) in text2.bytes().enumerate() {
            length[i + 1][j + 1] = step(a == b, length[i][j + 1], length[i + 1][j], length[i][j]);
        }
    }
    length.concat()
}
