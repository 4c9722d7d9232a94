//! # 91. Decode Ways
//!
//! The last letter took one digit or two, and each case counts only if those digits are a code.

#[path = "../../tests/cases/lc0091_decode_ways.rs"]
mod cases;
mod inputs;
mod mistakes;
mod solution;
mod trace;

use crate::kata::prelude::*;

problem! {
    fn num_decodings(s: String) -> i32,
    limits: [text(1..=100, DIGITS).few_letters("0127")],
    requires: inputs::answer_fits,
    adjust: inputs::mostly_readable,
    small_inputs: inputs::every_pair,
    large_inputs: inputs::dead_ends,
    time: "O(n)",
    oracle: try_every_cut,
    trace: trace::draw;

    mistakes {
        zero_stands_alone: zero_is_no_letter => "1";
        pair_may_start_with_zero: leading_zero_makes_no_pair => "1";
        digits_checked_apart: seventeen_is_a_letter => "1";
        recurses_without_a_memo: largest_run_of_ones => TOO_SLOW;
    }
}

fn try_every_cut(s: String) -> i32 {
    let codes: Vec<String> = (1..=26).map(|code| code.to_string()).collect();
    let is_reading =
        |pieces: &Vec<&str>| pieces.iter().all(|&p| codes.iter().any(|code| code == p));
    sequence::every_split(&s).filter(is_reading).count() as i32
}
