//! Wrong versions of LC 5. The note gives the reason for each.

fn grow(s: &str, mut start: usize, mut end: usize) -> &str {
    while start > 0 && end < s.len() && s.as_bytes()[start - 1] == s.as_bytes()[end] {
        (start, end) = (start - 1, end + 1);
    }
    &s[start..end]
}

fn first_longest<'a>(parts: impl Iterator<Item = &'a str>) -> String {
    parts.fold("", |best, part| if part.len() > best.len() { part } else { best }).to_string()
}

/// Finds the longest substring that the reversed string has too.
pub fn shared_with_the_reverse(s: String) -> String {
    let (mut shared, mut best) = (vec![0; s.len() + 1], 0..0);
    for (i, a) in s.bytes().enumerate() {
        for (j, b) in s.bytes().enumerate() {
            shared[j] = if a == b { shared[j + 1] + 1 } else { 0 };
            // Wrong: the mirror image may lie somewhere else in s.
            if shared[j] > best.len() {
                best = i + 1 - shared[j]..i + 1;
            }
        }
    }
    s[best].to_string()
}

/// Grows from each letter.
pub fn letter_centres_only(s: String) -> String {
    first_longest((0..s.len()).map(|i| grow(&s, i, i + 1))) // Wrong: no even lengths.
}

/// Grows from the gap if its two letters are equal, and otherwise from the letter.
pub fn one_centre_for_each_letter(s: String) -> String {
    let is_doubled = |i: usize| s.as_bytes().get(i + 1) == s.as_bytes().get(i);
    // Wrong: a doubled letter can be the center of an odd palindrome too.
    first_longest((0..s.len()).map(|i| grow(&s, i, if is_doubled(i) { i + 2 } else { i + 1 })))
}

/// Fills the table of palindromes with the start rising.
pub fn table_filled_from_the_top(s: String) -> String {
    let (letters, n) = (s.as_bytes(), s.len());
    let (mut is_palindrome, mut best) = (vec![vec![false; n]; n], 0..0);
    // Wrong: row i reads row i + 1, which is still all false.
    for i in 0..n {
        for j in i..n {
            is_palindrome[i][j] =
                letters[i] == letters[j] && (j - i < 2 || is_palindrome[i + 1][j - 1]);
            if is_palindrome[i][j] && j + 1 - i > best.len() {
                best = i..j + 1;
            }
        }
    }
    s[best].to_string()
}
