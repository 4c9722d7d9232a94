//! Digits that can mostly be read, with an answer that fits in 32 bits.

use super::trace;
use crate::kata::prelude::*;

fn fits(digits: &[u8]) -> bool {
    trace::ways(digits)[digits.len()] <= i32::MAX as u128
}

/// One stray zero makes the answer 0, so most inputs have theirs mended. Then long runs are broken.
pub fn mostly_readable(rng: &mut Rng, s: String) -> String {
    let mut digits = s.into_bytes();
    if rng.chance(85) {
        for i in 0..digits.len() {
            if digits[i] == b'0' && (i == 0 || !b"12".contains(&digits[i - 1])) {
                digits[i] = rng.pick(b"12");
            }
        }
    }
    while !fits(&digits) {
        let i = rng.below(digits.len() - 1);
        digits[i..i + 2].copy_from_slice(b"10");
    }
    digits.into_iter().map(char::from).collect()
}

pub fn every_pair(_: &mut Rng) -> Vec<String> {
    (0..100).flat_map(|pair| [format!("{pair:02}"), format!("2{pair:02}1")]).collect()
}

/// Billions of readings that all fail, for a search from either end or a memo that forgets a 0.
pub fn dead_ends(_: &mut Rng) -> Vec<String> {
    let run = "12".repeat(24);
    vec![format!("0{run}{run}"), format!("{run}30{run}")]
}

pub fn answer_fits(s: String) -> Result<(), String> {
    require(fits(s.as_bytes()), "the answer must fit in 32 bits")
}
