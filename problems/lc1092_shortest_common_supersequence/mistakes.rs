//! Wrong versions of LC 1092. The note gives the reason for each.

use super::trace::{shared_by_suffixes, walk};

/// Lays one string over the end of the other, as far as they agree.
pub fn overlaps_the_ends(str1: String, str2: String) -> String {
    let join = |a: &str, b: &str| {
        // Wrong: keeps each string in one piece.
        let overlap = (0..=b.len()).rfind(|&len| a.ends_with(&b[..len])).unwrap_or(0);
        if a.contains(b) { a.to_string() } else { a.to_string() + &b[overlap..] }
    };
    std::cmp::min_by_key(join(&str1, &str2), join(&str2, &str1), String::len)
}

/// Merges with two pointers and no table.
pub fn first_string_on_a_mismatch(str1: String, str2: String) -> String {
    let mut rest = str2.as_str();
    for letter in str1.chars() {
        // Wrong: on a mismatch, writing from str2 may save more.
        rest = rest.strip_prefix(letter).unwrap_or(rest);
    }
    str1 + rest
}

/// Stops when either string runs out.
pub fn leftovers_dropped(str1: String, str2: String) -> String {
    let (_, merged) = walk(&str1, &str2, &shared_by_suffixes(&str1, &str2));
    merged // Wrong: the other string may have letters left.
}

/// Walks a table of prefixes back from its last entry, which is the same walk on reversed strings.
pub fn walk_not_reversed(str1: String, str2: String) -> String {
    let [a, b] = [str1, str2].map(|text| text.chars().rev().collect::<String>());
    let (path, merged) = walk(&a, &b, &shared_by_suffixes(&a, &b));
    let (i, j) = path[path.len() - 1];
    merged + &a[i..] + &b[j..] // Wrong: the letters were collected last first.
}
