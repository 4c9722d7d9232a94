//! # 202. Happy Number
//!
//! The digit sums soon stay below 244, so they reach 1 or repeat.

#[path = "../../tests/cases/lc0202_happy_number.rs"]
mod cases;
mod inputs;
mod mistakes;
mod solution;
mod trace;

use crate::kata::prelude::*;

problem! {
    fn is_happy(n: i32) -> bool,
    limits: [int(1..=i32::MAX)],
    small_inputs: inputs::every_first_sum,
    time: "O(log n)",
    oracle: outlast_every_chain,
    trace: trace::draw;

    mistakes {
        waits_for_the_start: start_need_not_be_on_the_cycle => NEVER_ENDS;
        stops_at_one_digit: seven_is_happy => "false";
    }
}

/// No sum is above 810, so a thousand steps pass every value that the chain will ever have.
fn outlast_every_chain(mut n: i32) -> bool {
    for _ in 0..1000 {
        n = n.to_string().bytes().map(|byte| i32::from(byte - b'0').pow(2)).sum();
    }
    n == 1
}
