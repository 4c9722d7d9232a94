//! Lists whose products all fit in 32 bits.

use crate::kata::prelude::*;

pub fn every_product_fits(nums: Vec<i32>) -> Result<(), String> {
    let mut high = 1;
    let mut low = 1;
    for value in nums.into_iter().map(i64::from) {
        let a = high * value;
        let b = low * value;
        (high, low) = (value.max(a).max(b), value.min(a).min(b));
        if high > i32::MAX.into() || low < i32::MIN.into() {
            return Err("the product of every subarray must fit in 32 bits".into());
        }
    }
    Ok(())
}

/// A factor that would overflow keeps only its sign.
pub fn keep_products_small(_: &mut Rng, mut nums: Vec<i32>) -> Vec<i32> {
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
pub fn signs_and_a_few_factors(rng: &mut Rng) -> Vec<Vec<i32>> {
    let factor = |i: usize| rng.pick(&[1, -1]) * if i % 700 == 1 { 2 } else { 1 };
    vec![(0..20_000).map(factor).collect()]
}
