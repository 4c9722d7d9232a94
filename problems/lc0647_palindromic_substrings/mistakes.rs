//! Wrong versions of LC 647. The note gives the reason for each.

use std::collections::HashSet;

/// Whether each pair matches, outward from `left` and `right`.
fn pairs(s: &str, left: usize, right: usize) -> impl Iterator<Item = bool> {
    s[..=left].bytes().rev().zip(s[right..].bytes()).map(|(a, b)| a == b)
}

fn radius(s: &str, left: usize, right: usize) -> usize {
    pairs(s, left, right).take_while(|&is_equal| is_equal).count()
}

fn centers(s: &str) -> impl Iterator<Item = (usize, usize)> {
    (0..s.len()).flat_map(|i| [(i, i), (i, i + 1)])
}

/// Grows from each letter.
pub fn letter_centres_only(s: String) -> i32 {
    (0..s.len()).map(|i| radius(&s, i, i) as i32).sum() // Wrong: no even lengths.
}

/// Counts every matching pair around each center.
pub fn grows_past_a_mismatch(s: String) -> i32 {
    let all_pairs = centers(&s).flat_map(|(left, right)| pairs(&s, left, right));
    all_pairs.filter(|&is_equal| is_equal).count() as i32 // Wrong: a mismatch ends its center.
}

/// Counts the widest palindrome of each center.
pub fn one_for_each_centre(s: String) -> i32 {
    // Wrong: the narrower ones inside it count too.
    centers(&s).filter(|&(left, right)| radius(&s, left, right) > 0).count() as i32
}

/// Fills the table of ranges with the left end rising.
pub fn table_filled_from_the_top(s: String) -> i32 {
    let (letters, n, mut total) = (s.as_bytes(), s.len(), 0);
    let mut is_palindrome = vec![vec![false; n]; n];
    // Wrong: row `left + 1` is read before it is filled.
    for left in 0..n {
        for right in left..n {
            let is_inside_one = right - left < 2 || is_palindrome[left + 1][right - 1];
            is_palindrome[left][right] = letters[left] == letters[right] && is_inside_one;
            total += i32::from(is_palindrome[left][right]);
        }
    }
    total
}

/// Collects the palindromes in a set.
pub fn counts_different_texts(s: String) -> i32 {
    let mut seen = HashSet::new();
    for (left, right) in centers(&s) {
        // Wrong: the same text in another place is another substring.
        seen.extend((0..radius(&s, left, right)).map(|k| &s[left - k..=right + k]));
    }
    seen.len() as i32
}
