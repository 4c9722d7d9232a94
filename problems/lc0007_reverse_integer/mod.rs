//! # 7. Reverse Integer
//!
//! Move the digits over one at a time, and find an overflow before it happens.

#[path = "../../tests/cases/lc0007_reverse_integer.rs"]
mod cases;
mod inputs;
mod mistakes;
mod solution;
mod trace;

use crate::kata::prelude::*;

problem! {
    fn reverse(x: i32) -> i32,
    limits: [int(i32::MIN..=i32::MAX)],
    small_inputs: inputs::near_the_limit_when_reversed,
    time: "O(log x)",
    forbids: [Means::WideIntegers],
    oracle: read_the_text_backward,
    trace: trace::draw;

    mistakes {
        checks_after_overflowing: smallest_overflow_gives_zero => "-1294967295";
        floors_a_negative: sign_is_kept => "0";
        guard_too_strict: largest_answer_just_fits => "0";
    }
}

fn read_the_text_backward(x: i32) -> i32 {
    let sign = if x < 0 { "-" } else { "" };
    let digits: String = x.unsigned_abs().to_string().chars().rev().collect();
    format!("{sign}{digits}").parse().unwrap_or(0)
}
