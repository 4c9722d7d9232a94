//! Full-size strings that are palindromes, or would be but for one pair of letters.

use crate::kata::prelude::*;

pub fn long_and_almost_palindromes(rng: &mut Rng) -> Vec<String> {
    let mut texts = vec!["ab".repeat(8), collisions::thue_morse_word(16)];
    for spoiled in 0..8 {
        let half = rng.text(8, "abcxyz");
        let mut text: String = half.chars().chain(half.chars().rev()).collect();
        texts.push(text.clone());
        text.replace_range(spoiled..=spoiled, "m");
        texts.push(text);
    }
    texts
}
