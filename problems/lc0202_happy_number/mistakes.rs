//! Wrong versions of LC 202. The note gives the reason for each.

use crate::kata::prelude::*;

/// Remembers only the first number.
pub fn waits_for_the_start(start: i32) -> bool {
    let mut n = square_sum(start);
    // Wrong: the cycle need not include the start.
    while n != 1 && n != start {
        step();
        n = square_sum(n);
    }
    n == 1
}

/// Takes any single digit for the end.
pub fn stops_at_one_digit(mut n: i32) -> bool {
    // Wrong: 7 goes on to 1.
    while n >= 10 {
        n = square_sum(n);
    }
    n == 1
}

fn square_sum(n: i32) -> i32 {
    if n == 0 { 0 } else { (n % 10).pow(2) + square_sum(n / 10) }
}
