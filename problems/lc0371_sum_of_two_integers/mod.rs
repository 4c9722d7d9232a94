//! # 371. Sum of Two Integers
//!
//! XOR adds without carrying and AND finds the carries, so repeat until nothing is carried.

#[path = "../../tests/cases/lc0371_sum_of_two_integers.rs"]
mod cases;
mod inputs;
mod mistakes;
mod solution;
mod trace;

use crate::kata::prelude::*;

problem! {
    fn get_sum(a: i32, b: i32) -> i32,
    limits: [int(-1000..=1000), int(-1000..=1000)],
    small_inputs: inputs::long_carries,
    time: "O(1)",
    forbids: [Means::PlusAndMinus],
    oracle: |a: i32, b: i32| a + b,
    trace: trace::draw;

    mistakes {
        carries_once: carry_falls_off_the_top => "-4";
        unbounded_integers: carry_falls_off_the_top => NEVER_ENDS;
        carry_from_the_new_sum: zero_plus_one_has_no_carry => "-1";
        loops_while_positive: negative_second_operand_is_added => "0";
    }
}
