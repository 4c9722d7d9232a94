//! # 66. Plus One
//!
//! The carry passes only through nines, and stops at the first other digit from the right.

#[path = "../../tests/cases/lc0066_plus_one.rs"]
mod cases;
mod inputs;
mod mistakes;
mod solution;
mod trace;

use crate::kata::prelude::*;

problem! {
    fn plus_one(digits: Vec<i32>) -> Vec<i32>,
    limits: [list(1..=100, int(0..=9).few(&[0, 1, 9]))],
    requires: inputs::no_leading_zero,
    adjust: inputs::replace_a_leading_zero,
    small_inputs: inputs::short_runs_of_nines,
    large_inputs: inputs::long_runs_of_nines,
    time: "O(n)",
    oracle: add_as_an_integer,
    trace: trace::draw;

    mistakes {
        last_carry_dropped: lone_nine_grows_a_digit => "[0]";
        keeps_adding: only_the_last_digit_changes => "[2,1]";
    }
}

/// The small inputs have at most 30 digits.
fn add_as_an_integer(digits: Vec<i32>) -> Vec<i32> {
    let number = digits.iter().fold(0, |number, &digit| number * 10 + i128::from(digit));
    (number + 1).to_string().bytes().map(|byte| i32::from(byte - b'0')).collect()
}
