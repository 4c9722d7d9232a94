//! # 50. Pow(x, n)
//!
//! Squaring the base halves the exponent, so each bit of n costs at most two multiplications.

#[path = "../../tests/cases/lc0050_powx_n.rs"]
mod cases;
mod inputs;
mod mistakes;
mod solution;
mod trace;

use crate::kata::prelude::*;

problem! {
    fn my_pow(x: f64, n: i32) -> f64,
    limits: [real(-100.0..=100.0), int(i32::MIN..=i32::MAX)],
    requires: inputs::power_is_in_range,
    adjust: inputs::halve_the_exponent,
    small_inputs: inputs::exponents_up_to_24_bits,
    large_inputs: inputs::longest_exponents,
    timed_together: true,
    time: "O(log n)",
    forbids: [Means::Power],
    oracle: inputs::power_by_logarithm,
    trace: trace::draw;

    mistakes {
        recurses_twice: highest_exponent_is_odd => TOO_SLOW;
        sign_of_n_dropped: negative_exponent_inverts => "2.0";
        negation_wraps: lowest_exponent_has_no_opposite => "1.0";
    }
}
