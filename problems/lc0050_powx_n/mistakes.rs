//! Wrong versions of LC 50. The note gives the reason for each.

use crate::kata::prelude::*;

/// Halves the exponent, but computes both halves.
pub fn recurses_twice(x: f64, n: i32) -> f64 {
    fn power(base: f64, exponent: u32) -> f64 {
        step();
        if exponent == 0 {
            return 1.0;
        }
        let even = power(base, exponent / 2) * power(base, exponent / 2); // Wrong: one call will do.
        if exponent & 1 == 1 { even * base } else { even }
    }
    power(if n < 0 { 1.0 / x } else { x }, n.unsigned_abs())
}

/// Takes the absolute value of n, and nothing more.
pub fn sign_of_n_dropped(x: f64, n: i32) -> f64 {
    by_squaring(x, n.unsigned_abs().into()) // Wrong: a negative n needs 1 / x.
}

/// Negates n in 32 bits.
pub fn negation_wraps(x: f64, n: i32) -> f64 {
    let base = if n < 0 { 1.0 / x } else { x };
    by_squaring(base, n.wrapping_abs().into()) // Wrong: the lowest n stays negative.
}

fn by_squaring(mut base: f64, mut exponent: i64) -> f64 {
    let mut result = 1.0;
    while exponent > 0 {
        if exponent & 1 == 1 {
            result *= base;
        }
        base *= base;
        exponent >>= 1;
    }
    result
}
