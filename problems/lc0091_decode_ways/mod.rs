//! # 91. Decode Ways
//!
//! The last letter took one digit or two, and each case counts only if those digits are a code.

#[path = "../../tests/cases/lc0091_decode_ways.rs"]
mod cases;
mod mistakes;
mod solution;
mod trace;

use crate::kata::prelude::*;

problem! {
    fn num_decodings(s: String) -> i32,
    limits: [text(1..=100, DIGITS).few_letters("0127")],
    requires: |s: String| require(fits(s.as_bytes()), "the answer must fit in 32 bits"),
    adjust: mostly_readable,
    small_inputs: every_pair,
    large_inputs: dead_ends,
    oracle: try_every_cut,
    trace: trace::draw;

    mistakes {
        zero_stands_alone: zero_is_no_letter => "1";
        pair_may_start_with_zero: leading_zero_makes_no_pair => "1";
        digits_checked_apart: seventeen_is_a_letter => "1";
        recurses_without_a_memo: largest_run_of_ones => TOO_SLOW;
    }
}

fn fits(digits: &[u8]) -> bool {
    trace::ways(digits)[digits.len()] <= i32::MAX as u128
}

/// One stray zero makes the answer 0, so most inputs have theirs mended. Then long runs are broken.
fn mostly_readable(rng: &mut Rng, s: String) -> String {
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

fn every_pair(_: &mut Rng) -> Vec<String> {
    (0..100).flat_map(|pair| [format!("{pair:02}"), format!("2{pair:02}1")]).collect()
}

/// Billions of readings that all fail, for a search from either end or a memo that forgets a 0.
fn dead_ends(_: &mut Rng) -> Vec<String> {
    let run = "12".repeat(24);
    vec![format!("0{run}{run}"), format!("{run}30{run}")]
}

fn try_every_cut(s: String) -> i32 {
    let codes: Vec<String> = (1..=26).map(|code| code.to_string()).collect();
    let is_reading =
        |pieces: &Vec<&str>| pieces.iter().all(|&p| codes.iter().any(|code| code == p));
    sequence::every_split(&s).filter(is_reading).count() as i32
}
