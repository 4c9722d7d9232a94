//! Numbers with no leading zero, long carries, and runs of zeros inside.

use crate::kata::prelude::*;

type Factors = (String, String);

pub fn no_leading_zero(num1: String, num2: String) -> Result<(), String> {
    let is_padded = [num1, num2].iter().any(|num| num.len() > 1 && num.starts_with('0'));
    require(!is_padded, "only \"0\" itself may start with 0")
}

pub fn replace_leading_zeros(_: &mut Rng, num1: String, num2: String) -> Factors {
    (unpadded(num1), unpadded(num2))
}

fn unpadded(mut num: String) -> String {
    if num.len() > 1 && num.starts_with('0') {
        num.replace_range(..1, "1");
    }
    num
}

/// Products on both sides of what 32 bits, a float and 64 bits hold.
pub fn past_each_machine_width(rng: &mut Rng) -> Vec<Factors> {
    let mut factors = Vec::new();
    for round in 0..19 * 19 {
        let digits = rng.pick(&[DIGITS, DIGITS, "09", "9", "0025"]);
        let num1 = unpadded(rng.text(1 + round % 19, digits));
        factors.push((num1, unpadded(rng.text(1 + round / 19, digits))));
    }
    factors
}

pub fn lopsided_and_sparse(rng: &mut Rng) -> Vec<Factors> {
    let long = unpadded(rng.text(200, DIGITS));
    let sparse = unpadded(rng.text(200, "00000000007"));
    vec![(long.clone(), "7".into()), ("9".into(), long.clone()), (sparse, long)]
}
