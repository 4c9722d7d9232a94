//! # 338. Counting Bits
//!
//! Without its last bit a number is a smaller one, whose count is already in the table.

#[path = "../../tests/cases/lc0338_counting_bits.rs"]
mod cases;
mod inputs;
mod mistakes;
mod solution;
mod trace;

use crate::kata::prelude::*;

problem! {
    fn count_bits(n: i32) -> Vec<i32>,
    limits: [amount(0..=100_000)],
    small_inputs: inputs::around_powers_of_two,
    time: "O(n)",
    forbids: [Means::BitCount],
    oracle: count_each_alone,
    trace: trace::draw;

    mistakes {
        plus_before_and: three_has_two_ones => "[0,1,1,0]";
        stops_before_n: zero_has_an_entry => "[]";
        seeds_entry_one: zero_has_an_entry => PANICS;
    }
}

fn count_each_alone(n: i32) -> Vec<i32> {
    (0..=n).map(|i| i.count_ones() as i32).collect()
}
