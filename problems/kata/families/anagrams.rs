//! Searching a text for the anagrams of a pattern. Each pair is a text, and then a pattern.

use super::collisions;
use crate::kata::draw::{Panel, Steps, window};
use crate::kata::inputs::limit::LOWER;
use crate::kata::rng::Rng;

/// Longer words than this go with the large inputs.
const SHORT: usize = 300;

/// The brute force: where a substring sorts to the same word as the pattern.
pub fn starts_by_sorting(text: &str, pattern: &str) -> Vec<usize> {
    let wanted = sorted_letters(pattern.as_bytes());
    let parts = text.as_bytes().windows(pattern.len()).enumerate();
    parts.filter(|(_, part)| sorted_letters(part) == wanted).map(|(start, _)| start).collect()
}

fn sorted_letters(word: &[u8]) -> Vec<u8> {
    let mut letters = word.to_vec();
    letters.sort();
    letters
}

/// A shuffled substring of at most `longest` letters. Now and then one of them is changed.
pub fn pattern_from(rng: &mut Rng, text: &str, longest: usize) -> String {
    let length = 1 + rng.below(longest.min(text.len()));
    let start = rng.below(text.len() - length + 1);
    let mut letters: Vec<char> = text[start..start + length].chars().collect();
    if rng.chance(35) {
        letters[rng.below(length)] = rng.pick(&letters);
    }
    rng.shuffle(&mut letters);
    letters.into_iter().collect()
}

/// Words that a lossy digest takes for anagrams, in the first window and in a later one.
pub fn short_collisions() -> Vec<(String, String)> {
    let mut pairs = collisions::both_ways(collisions::words('a', 1..=SHORT));
    for (text, pattern) in collisions::words('a', 2..=30) {
        pairs.push((format!("m{text}"), pattern));
    }
    pairs
}

/// Longer collisions, and a pattern half as long as the text, which costs the brute force most.
pub fn large(rng: &mut Rng, longest: usize) -> Vec<(String, String)> {
    let text = rng.text(longest, LOWER);
    let last_half: String = text[longest / 2..].chars().rev().collect();
    let whole = text.chars().rev().collect();
    let mut pairs = vec![(text.clone(), last_half), (text, whole)];
    pairs.push(("a".repeat(longest), "a".repeat(longest / 2)));
    pairs.extend(collisions::words('a', SHORT + 1..=longest));
    pairs
}

/// A row for each window until `most` have matched, and the starts of those that match.
pub fn draw(text: &str, pattern: &str, most: usize) -> (Panel, Vec<usize>) {
    let letters: Vec<char> = text.chars().collect();
    let mut extra = [0; 26];
    for letter in pattern.bytes() {
        extra[usize::from(letter - b'a')] -= 1;
    }
    let mut steps = Steps::new("letter counts", &["start", "window", "too many", "too few"]);
    let mut starts = Vec::new();
    for (right, letter) in text.bytes().enumerate() {
        extra[usize::from(letter - b'a')] += 1;
        let Some(left) = (right + 1).checked_sub(pattern.len()) else { continue };
        let shown = window(&letters, left..right + 1);
        steps.add(&[&left, &shown, &letters_with(&extra, 1), &letters_with(&extra, -1)]);
        if extra == [0; 26] {
            starts.push(left);
        }
        if starts.len() == most {
            break;
        }
        extra[usize::from(text.as_bytes()[left] - b'a')] -= 1;
    }
    (steps.panel(), starts)
}

fn letters_with(extra: &[i32], sign: i32) -> String {
    let letters = LOWER.chars().zip(extra).filter(|(_, count)| count.signum() == sign);
    let text: String = letters.map(|(letter, _)| letter).collect();
    if text.is_empty() { "-".into() } else { text }
}
