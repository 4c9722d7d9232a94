//! Wrong versions of LC 371. The note gives the reason for each.

use crate::kata::prelude::*;

/// Merges the carries in with one more XOR.
pub fn carries_once(a: i32, b: i32) -> i32 {
    (a ^ b) ^ ((a & b) << 1) // Wrong: adding the carries can carry again.
}

/// The loop on Python's integers. Each round sets aside one finished bit, so no width runs out.
pub fn unbounded_integers(a: i32, b: i32) -> i32 {
    let (mut sum, mut carry, mut finished, mut place) = (a, b, 0, 1_i32);
    // Wrong: with no top bit to fall off, a carry can run for ever.
    while carry != 0 {
        step();
        finished |= ((sum ^ carry) & 1) * place;
        (sum, carry, place) = ((sum ^ carry) >> 1, sum & carry, place << 1);
    }
    finished | (sum * place)
}

/// Updates the two variables one after the other.
pub fn carry_from_the_new_sum(a: i32, b: i32) -> i32 {
    let (mut sum, mut carry) = (a, b);
    while carry != 0 {
        sum ^= carry;
        carry = (sum & carry) << 1; // Wrong: `sum` has already changed.
    }
    sum
}

/// Takes a carry to be positive.
pub fn loops_while_positive(a: i32, b: i32) -> i32 {
    let (mut sum, mut carry) = (a, b);
    // Wrong: a carry with its top bit set is negative.
    while carry > 0 {
        (sum, carry) = (sum ^ carry, (sum & carry) << 1);
    }
    sum
}
