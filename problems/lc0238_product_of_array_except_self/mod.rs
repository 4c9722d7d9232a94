//! # 238. Product of Array Except Self
//!
//! All the others are those before and those after, and each side is a running product.

#[path = "../../tests/cases/lc0238_product_of_array_except_self.rs"]
mod cases;
mod inputs;
mod mistakes;
mod solution;
mod trace;

use crate::kata::prelude::*;

problem! {
    fn product_except_self(nums: Vec<i32>) -> Vec<i32>,
    limits: [list(2..=100_000, int(-30..=30).few(&[0, 1, 2, -1])).small(6)],
    requires: inputs::answers_fit,
    adjust: inputs::tame,
    large_inputs: inputs::counted_zeros,
    time: "O(n)",
    memory: "O(1)",
    forbids: [Means::Division],
    oracle: multiply_the_others,
    trace: trace::draw;

    mistakes {
        divides_the_total: two_zeros_clear_everything => PANICS;
        allows_for_one_zero: two_zeros_clear_everything => "[1,1]";
        includes_itself: zero_is_left_out_of_its_own_product => "[0,0]";
        second_pass_overwrites: two_zeros_clear_everything => "[0,1]";
        multiplies_afresh: full_size_of_minus_ones => TOO_SLOW;
    }
}

/// Wrapping is exact here, since every answer fits.
fn multiply_the_others(nums: Vec<i32>) -> Vec<i32> {
    let others = |i| (0..nums.len()).filter(move |&j| j != i);
    (0..nums.len()).map(|i| others(i).map(|j| nums[j]).fold(1, i32::wrapping_mul)).collect()
}
