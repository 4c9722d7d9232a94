//! # 191. Number of 1 Bits
//!
//! `n & (n - 1)` clears the lowest set bit, so the loop runs once for each one and never sees a
//! zero.

#[path = "../../tests/cases/lc0191_number_of_1_bits.rs"]
mod cases;
mod mistakes;
mod solution;
mod trace;

use crate::kata::prelude::*;

problem! {
    fn hamming_weight(n: i32) -> i32,
    limits: [int(1..=i32::MAX)],
    was_unsigned: true,
    small_inputs: bits::patterns,
    time: "O(1)",
    forbids: [Means::BitCount],
    oracle: |n: i32| format!("{n:b}").matches('1').count() as i32,
    trace: trace::draw;

    mistakes {
        mask_compared_with_one: bit_above_the_lowest_counts => "0";
        top_bit_dropped: one_is_its_own_top_bit => "0";
    }
}
