//! Inputs and drawing for problems on palindromes and on pairs of strings.

use std::fmt::Display;
use std::ops::Range;

use super::collisions;
use crate::kata::draw::Panel;
use crate::kata::inputs::limit::LOWER;
use crate::kata::rng::Rng;
use crate::kata::value::grid::Cell;

pub fn is_palindrome(text: &str) -> bool {
    text.bytes().eq(text.bytes().rev())
}

pub fn is_subsequence(part: &str, whole: &str) -> bool {
    let mut rest = whole.bytes();
    part.bytes().all(|letter| rest.any(|other| other == letter))
}

/// Every non-empty substring, once for each place, shortest first.
pub fn every_substring(text: &str) -> impl Iterator<Item = &str> {
    (1..=text.len()).flat_map(move |len| (len..=text.len()).map(move |end| &text[end - len..end]))
}

/// Half of the time, mirrors a substring and may spoil one letter: random text has no long
/// palindrome.
pub fn plant_palindrome(rng: &mut Rng, text: String) -> String {
    let mut letters: Vec<char> = text.chars().collect();
    if rng.chance(50) {
        let start = rng.below(text.len() / 3 + 1);
        let end = text.len() - rng.below(text.len() / 3 + 1);
        for i in 0..(end - start) / 2 {
            letters[end - 1 - i] = letters[start + i];
        }
        if rng.chance(40) {
            letters[rng.below(text.len())] = rng.pick(&letters);
        }
    }
    letters.into_iter().collect()
}

/// Palindromes at every other center, at none, and all but one letter long, in 1000 letters each.
/// The Thue–Morse word is no palindrome, but hashes like its reverse modulo 2³² in any odd base.
pub fn long_palindromes(rng: &mut Rng) -> Vec<String> {
    let half = rng.text(499, LOWER);
    let mirrored: String = half.chars().chain(['q']).chain(half.chars().rev()).collect();
    let split_run = "a".repeat(499) + "bc" + &"a".repeat(499);
    let thue_morse = collisions::thue_morse_word(512);
    vec!["ab".repeat(500), "abc".repeat(333) + "d", format!("z{mirrored}"), split_run, thue_morse]
}

/// Half of the time, copies most of `a` into `b` a little out of step: random texts share little.
pub fn make_alike(rng: &mut Rng, a: String, b: String) -> (String, String) {
    if rng.chance(50) {
        return (a, b);
    }
    let mut source = a.chars();
    let mut alike = String::new();
    for own in b.chars() {
        alike.push(match rng.below(8) {
            0 => own,
            1 => source.nth(1).unwrap_or(own),
            _ => source.next().unwrap_or(own),
        });
    }
    (a, alike)
}

/// Two texts of length `len` that agree only when one is shifted by a third of it, either way.
pub fn far_out_of_step(rng: &mut Rng, len: usize) -> Vec<(String, String)> {
    let shared = rng.text(len - len / 3, LOWER);
    let late = rng.text(len / 3, LOWER) + &shared;
    let early = shared + &rng.text(len / 3, LOWER);
    vec![(late.clone(), early.clone()), (early, late)]
}

/// The widest palindrome around each of the 2n - 1 centers, from the left; empty in a failed gap.
pub fn widest_palindromes(text: &str) -> Vec<Range<usize>> {
    let letters = text.as_bytes();
    let mut widest = Vec::new();
    for center in 0..2 * letters.len() - 1 {
        let mut start = center.div_ceil(2);
        let mut end = center / 2 + 1;
        while start > 0 && end < letters.len() && letters[start - 1] == letters[end] {
            start -= 1;
            end += 1;
        }
        widest.push(start..end);
    }
    widest
}

/// Center 4 is "odd (2, 2)", and center 5 is "even (2, 3)", by where its two pointers start.
pub fn center_name(center: usize) -> String {
    match (center / 2, center % 2) {
        (i, 0) => format!("odd ({i}, {i})"),
        (i, _) => format!("even ({i}, {})", i + 1),
    }
}

/// A table with a character of `down` beside each row, and one of `across` above each column.
pub fn table<T: Display>(
    title: &str,
    (down, across): (&str, &str),
    cells: &[Vec<T>],
    marked: &[Cell],
) -> Panel {
    let mut rows = vec![" ".chars().chain(across.chars()).map(String::from).collect::<Vec<_>>()];
    for (label, row) in down.chars().zip(cells) {
        rows.push([label.to_string()].into_iter().chain(row.iter().map(T::to_string)).collect());
    }
    let marked: Vec<Cell> = marked.iter().map(|&(r, c)| (r + 1, c + 1)).collect();
    Panel::new(title, &rows, &marked)
}

/// Quoted, with the middle of a long text left out.
pub fn quoted(text: &str) -> String {
    match text.len() {
        ..=30 => format!("\"{text}\""),
        len => format!("\"{}…{}\"", &text[..12], &text[len - 12..]),
    }
}
