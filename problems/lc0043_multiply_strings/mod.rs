//! # 43. Multiply Strings
//!
//! The product of digits i and j belongs at index i + j + 1, so one array holds every partial sum.

#[path = "../../tests/cases/lc0043_multiply_strings.rs"]
mod cases;
mod inputs;
mod mistakes;
mod solution;
mod trace;

use crate::kata::prelude::*;

problem! {
    fn multiply(num1: String, num2: String) -> String,
    limits: [text(1..=200, DIGITS).few_letters("019"), text(1..=200, DIGITS).few_letters("019")],
    requires: inputs::no_leading_zero,
    adjust: inputs::replace_leading_zeros,
    small_inputs: inputs::past_each_machine_width,
    large_inputs: inputs::lopsided_and_sparse,
    time: "O(m·n)",
    forbids: [Means::BigIntegers],
    oracle: multiply_as_integers,
    trace: trace::draw;

    mistakes {
        zero_stripped_away: zero_times_zero_keeps_one_digit => r#""""#;
        leading_zero_kept: product_may_be_one_digit_shorter => r#""01""#;
        carry_overwrites: carry_joins_an_earlier_carry => r#""500""#;
    }
}

/// The small inputs have at most 19 digits each.
fn multiply_as_integers(num1: String, num2: String) -> String {
    let factors = [num1, num2].map(|num| num.parse::<u128>().expect("a small input fits"));
    (factors[0] * factors[1]).to_string()
}
