//! # 190. Reverse Bits
//!
//! Bits popped from the low end of one number and pushed onto the low end of another come out
//! reversed.

#[path = "../../tests/cases/lc0190_reverse_bits.rs"]
mod cases;
mod inputs;
mod mistakes;
mod solution;
mod trace;

use crate::kata::prelude::*;

problem! {
    fn reverse_bits(n: i32) -> i32,
    limits: [int(0..=i32::MAX - 1)],
    requires: |n: i32| require(n % 2 == 0, "n must be even"),
    adjust: inputs::make_even,
    small_inputs: inputs::even_patterns,
    was_unsigned: true,
    time: "O(1)",
    forbids: [Means::Library(&["reverse_bits"])],
    oracle: read_the_digits_backward,
    trace: trace::draw;

    mistakes {
        stops_at_the_last_one: leading_zeros_count => "1";
        shifts_after_pushing: leading_zeros_count => "-2147483648";
        thirty_one_rounds: leading_zeros_count => "536870912";
    }
}

fn read_the_digits_backward(n: i32) -> i32 {
    let backward: String = format!("{n:032b}").chars().rev().collect();
    i32::from_str_radix(&backward, 2).expect("an even number reverses to a clear sign bit")
}
