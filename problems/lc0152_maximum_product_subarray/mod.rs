//! # 152. Maximum Product Subarray
//!
//! A negative factor turns the lowest product into the highest, so both are carried along.

#[path = "../../tests/cases/lc0152_maximum_product_subarray.rs"]
mod cases;
mod mistakes;
mod solution;
mod trace;

use crate::kata::prelude::*;

problem! {
    fn max_product(nums: Vec<i32>) -> i32,
    limits: [list(1..=20_000, int(-10..=10).few(&[0, -1, 2, -2]))],
    requires: every_product_fits,
    adjust: keep_products_small,
    large_inputs: signs_and_a_few_factors,
    oracle: multiply_every_stretch,
    trace: trace::draw;

    mistakes {
        keeps_no_minimum: negative_product_is_kept_for_later => "1";
        lowest_from_the_new_highest: two_negatives_pair_only_once => "4";
        never_starts_afresh: stretch_restarts_after_a_zero => "0";
        best_starts_at_zero: lone_negative_must_be_taken => "0";
    }
}

fn every_product_fits(nums: Vec<i32>) -> Result<(), String> {
    let (mut high, mut low) = (1, 1);
    for value in nums.into_iter().map(i64::from) {
        let (a, b) = (high * value, low * value);
        (high, low) = (value.max(a).max(b), value.min(a).min(b));
        if high > i32::MAX.into() || low < i32::MIN.into() {
            return Err("the product of every subarray must fit in 32 bits".into());
        }
    }
    Ok(())
}

/// A factor that would overflow keeps only its sign.
fn keep_products_small(_: &mut Rng, mut nums: Vec<i32>) -> Vec<i32> {
    let mut size: i32 = 1;
    for value in &mut nums {
        match size.checked_mul(value.abs()) {
            Some(product) => size = product.max(1),
            None => *value = value.signum(),
        }
    }
    nums
}

/// No zero to cut a search short, and the factors that matter lie far apart.
fn signs_and_a_few_factors(rng: &mut Rng) -> Vec<Vec<i32>> {
    let factor = |i: usize| rng.pick(&[1, -1]) * if i % 700 == 1 { 2 } else { 1 };
    vec![(0..20_000).map(factor).collect()]
}

fn multiply_every_stretch(nums: Vec<i32>) -> i32 {
    let stretches = (1..=nums.len()).flat_map(|len| nums.windows(len));
    let product = |stretch: &[i32]| stretch.iter().map(|&value| i64::from(value)).product();
    stretches.map(product).fold(i64::MIN, i64::max) as i32
}
