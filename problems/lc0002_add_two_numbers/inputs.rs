//! Numbers with no leading zero, and sums whose carry travels far.

use crate::kata::prelude::*;

type Input = (Vec<i32>, Vec<i32>);

pub fn no_leading_zero(l1: Vec<i32>, l2: Vec<i32>) -> Result<(), String> {
    let is_legal = !has_a_leading_zero(&l1) && !has_a_leading_zero(&l2);
    require(is_legal, "a list may end in 0 only if it is [0]")
}

fn has_a_leading_zero(digits: &[i32]) -> bool {
    matches!(digits, [_, .., 0])
}

pub fn raise_leading_zeros(_: &mut Rng, l1: Vec<i32>, l2: Vec<i32>) -> Input {
    (raised(l1), raised(l2))
}

fn raised(mut digits: Vec<i32>) -> Vec<i32> {
    if has_a_leading_zero(&digits) {
        digits.pop();
        digits.push(1);
    }
    digits
}

/// Most columns add up to 9, so a carry runs on, also past the end of the shorter list. The lengths
/// lie on both sides of what a float and each integer type hold.
pub fn long_carries(rng: &mut Rng) -> Vec<Input> {
    let mut inputs = Vec::new();
    for len in (2..=42).chain([64, 99, 100]) {
        let shorter_len = 1 + rng.below(len);
        let shorter = raised(rng.list(shorter_len, 0..=9));
        let mut longer: Vec<i32> = shorter.iter().map(|digit| 9 - digit).collect();
        longer.resize(len, 9);
        longer[0] = 9;
        inputs.push((shorter.clone(), raised(longer.clone())));
        longer[rng.below(len)] = rng.range(0..=8);
        inputs.push((raised(longer), shorter));
        inputs.push((vec![9; len], vec![9; len]));
    }
    inputs
}
