//! Powers that stay in range. Under a large exponent, only a base very near ±1 tests anything.

use crate::kata::prelude::*;

pub fn power_by_logarithm(x: f64, n: i32) -> f64 {
    let size = (f64::from(n) * x.abs().ln()).exp();
    if x < 0.0 && n % 2 != 0 { -size } else { size }
}

pub fn power_is_in_range(x: f64, n: i32) -> Result<(), String> {
    require(x.abs() < 100.0, "x must be strictly between -100 and 100")?;
    require(x != 0.0 || n > 0, "n must be positive when x is 0")?;
    require(is_in_range(x, n), "x to the power n must be from -10000 to 10000")
}

/// The margin is for the logarithm's rounding, since 10⁴ itself is legal.
fn is_in_range(x: f64, n: i32) -> bool {
    power_by_logarithm(x, n).abs() <= 10_000.000_001
}

pub fn halve_the_exponent(_: &mut Rng, x: f64, mut n: i32) -> (f64, i32) {
    while n != 0 && !is_in_range(x, n) {
        n /= 2;
    }
    (x, n)
}

pub fn exponents_up_to_24_bits(rng: &mut Rng) -> Vec<(f64, i32)> {
    let mut inputs = vec![(99.99999, 2), (-99.99999, 1), (0.0001, -1), (0.00001, i32::MAX)];
    for bits in 2..=24 {
        inputs.extend(with_exponents_of(rng, bits));
    }
    inputs
}

/// Compiled code can multiply 2³¹ times in a few seconds, so these share one time limit.
pub fn longest_exponents(rng: &mut Rng) -> Vec<(f64, i32)> {
    let mut inputs = with_exponents_of(rng, 31);
    inputs.extend(with_bases(rng, i32::MIN));
    inputs
}

/// The highest exponent of that many bits, the lowest and one between, with both signs.
fn with_exponents_of(rng: &mut Rng, bits: u32) -> Vec<(f64, i32)> {
    let highest = i32::MAX >> (31 - bits);
    let lowest = highest / 2 + 1;
    let mut inputs = Vec::new();
    for n in [highest, lowest, rng.range(lowest..=highest)] {
        inputs.extend(with_bases(rng, n));
        inputs.extend(with_bases(rng, -n));
    }
    inputs
}

/// A base of each sign, whose power is from e⁻³ to e⁹ in size.
fn with_bases(rng: &mut Rng, n: i32) -> [(f64, i32); 2] {
    let logarithm = f64::from(rng.range(-3000..=9000)) / 1000.0;
    let x = (logarithm / f64::from(n)).exp();
    [(x, n), (-x, n)]
}
