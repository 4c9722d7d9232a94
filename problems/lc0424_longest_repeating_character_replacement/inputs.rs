//! Texts with a budget that their length allows.

use crate::kata::prelude::*;

pub fn large(rng: &mut Rng) -> Vec<(String, i32)> {
    let mut inputs = vec![rarest_letter_wins(), (rng.text(100_000, UPPER), 100_000)];
    inputs.extend(colliding_counts());
    inputs
}

/// The letter to keep is the most frequent in its substring, and the rarest in the string.
fn rarest_letter_wins() -> (String, i32) {
    let others = UPPER.replace('Q', "").repeat(20);
    (format!("{others}QQQAQQQBQQQ{others}"), 2)
}

/// Two stretches that a lossy count takes for each other, with a budget of one change.
fn colliding_counts() -> Vec<(String, i32)> {
    let mut inputs = Vec::new();
    for (left, right) in collisions::lists('A' as i32, 1..=100_000) {
        let codes = left.into_iter().chain(right).take(100_000);
        inputs.push((codes.map(|code| char::from(code as u8)).collect(), 1));
    }
    inputs
}

pub fn pick_a_budget(rng: &mut Rng, s: String, _: i32) -> (String, i32) {
    let k = rng.range(0..=s.len() as i32 / 3);
    (s, k)
}
