//! Pairs with one answer, which is seldom empty.

use std::ops::{Range, RangeInclusive};

use crate::kata::prelude::*;

/// The windows that cover `t` and stop doing so if either end is trimmed, from left to right.
pub fn tight_windows(s: &str, t: &str) -> Vec<Range<usize>> {
    let mut need = [0; 128];
    t.bytes().for_each(|letter| need[letter as usize] += 1);
    let s = s.as_bytes();
    let mut missing = t.len();
    let mut left = 0;
    let mut windows = Vec::new();
    for right in 0..s.len() {
        missing -= usize::from(need[s[right] as usize] > 0);
        need[s[right] as usize] -= 1;
        while missing == 0 {
            need[s[left] as usize] += 1;
            if need[s[left] as usize] > 0 {
                missing = 1;
                windows.push(left..right + 1);
            }
            left += 1;
        }
    }
    windows
}

pub fn one_shortest_window(s: String, t: String) -> Result<(), String> {
    let windows = tight_windows(&s, &t);
    let Some(best) = windows.iter().min_by_key(|window| window.len()) else { return Ok(()) };
    let mut rivals = windows.iter().filter(|window| window.len() == best.len());
    let is_unique = rivals.all(|rival| s[rival.clone()] == s[best.clone()]);
    require(is_unique, "the shortest window must be unique")
}

pub fn draw_t_from_s(rng: &mut Rng, s: String, t: String) -> (String, String) {
    let mut letters: Vec<char> = s.chars().collect();
    rng.shuffle(&mut letters);
    letters.truncate(1 + rng.below(t.len()));
    (s, letters.into_iter().collect())
}

/// Longer words than this are too slow for the oracle.
const SHORT: usize = 12;

pub fn short_collisions(_: &mut Rng) -> Vec<(String, String)> {
    colliding_words(1..=SHORT)
}

pub fn large(rng: &mut Rng) -> Vec<(String, String)> {
    let mut pairs = long_windows(rng);
    pairs.extend(colliding_words(SHORT + 1..=100_000));
    pairs
}

/// No window of the one covers the other, though a lossy digest says that the whole does.
fn colliding_words(lengths: RangeInclusive<usize>) -> Vec<(String, String)> {
    let mut pairs = collisions::both_ways(collisions::words('a', lengths));
    pairs.retain(|(s, t)| s.len() <= t.len() || one_shortest_window(s.clone(), t.clone()).is_ok());
    pairs
}

/// A long `t` that every start takes long to cover, one that no start covers, and the longest.
fn long_windows(rng: &mut Rng) -> Vec<(String, String)> {
    let s =
        rng.text(40_000, "abc") + "X" + &rng.text(19_998, "abc") + "Y" + &rng.text(40_000, "abc");
    let inside = s[40_000..60_000].chars().rev().collect();
    let whole = s.chars().rev().collect();
    vec![(s.clone(), inside), (s.clone(), "abZ".into()), (s, whole)]
}
