//! # 152. Maximum Product Subarray
//!
//! A negative factor turns the lowest product into the highest, so both are carried along.

#[path = "../../tests/cases/lc0152_maximum_product_subarray.rs"]
mod cases;
mod inputs;
mod mistakes;
mod solution;
mod trace;

use crate::kata::prelude::*;

problem! {
    fn max_product(nums: Vec<i32>) -> i32,
    limits: [list(1..=20_000, int(-10..=10).few(&[0, -1, 2, -2]))],
    requires: inputs::every_product_fits,
    adjust: inputs::keep_products_small,
    large_inputs: inputs::signs_and_a_few_factors,
    time: "O(n)",
    oracle: multiply_every_stretch,
    trace: trace::draw;

    mistakes {
        keeps_no_minimum: negative_product_is_kept_for_later => "1";
        lowest_from_the_new_highest: two_negatives_pair_only_once => "4";
        never_starts_afresh: stretch_restarts_after_a_zero => "0";
        best_starts_at_zero: lone_negative_must_be_taken => "0";
    }
}

fn multiply_every_stretch(nums: Vec<i32>) -> i32 {
    let stretches = (1..=nums.len()).flat_map(|len| nums.windows(len));
    let product = |stretch: &[i32]| stretch.iter().map(|&value| i64::from(value)).product();
    stretches.map(product).fold(i64::MIN, i64::max) as i32
}
