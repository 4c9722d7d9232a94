//! Texts that are palindromes, or only just fail to be.

use crate::kata::prelude::*;

/// Mirrors the characters that count, in either case, and leaves the punctuation where it is.
pub fn mirror_and_maybe_spoil(rng: &mut Rng, s: String) -> String {
    let mut s: Vec<char> = s.chars().collect();
    let kept: Vec<usize> = (0..s.len()).filter(|&i| s[i].is_ascii_alphanumeric()).collect();
    for (&left, &right) in kept.iter().zip(kept.iter().rev()).take(kept.len() / 2) {
        s[right] = rng.pick(&[s[left].to_ascii_lowercase(), s[left].to_ascii_uppercase()]);
    }
    if !kept.is_empty() && rng.chance(30) {
        s[rng.pick(&kept)] = rng.pick(&['q', '7']);
    }
    s.into_iter().collect()
}

/// Each character on each side, against a letter and against the code 32 away.
pub fn each_character(_: &mut Rng) -> Vec<String> {
    let partners = |code: u8| [b'm', code + 32].map(|other| (char::from(code), char::from(other)));
    let pairs = PRINTABLE.bytes().flat_map(partners).filter(|&(_, other)| other <= '~');
    pairs.flat_map(|(a, b)| [format!("{a}{b}"), format!("{b}{a}")]).collect()
}

/// No palindrome, though it hashes like its reverse modulo 2⁶⁴.
pub fn colliding_halves(_: &mut Rng) -> Vec<String> {
    vec![collisions::thue_morse_word(2048)]
}
