//! Texts with long stretches that repeat no character.

use crate::kata::prelude::*;

/// Long answers, which random text never has.
pub fn shuffled_alphabets(rng: &mut Rng) -> Vec<String> {
    let mut letters: Vec<char> = PRINTABLE.chars().collect();
    let mut shuffled = |length| {
        rng.shuffle(&mut letters);
        String::from_iter(&letters[..length])
    };
    (5..=95).step_by(10).map(|length| shuffled(length) + &shuffled(length)).collect()
}
