//! Numbers of every length, and those whose reversal only just fits or only just overflows.

use crate::kata::prelude::*;

pub fn near_the_limit_when_reversed(rng: &mut Rng) -> Vec<i32> {
    let mut values = Vec::new();
    for power in (0..9).map(|exponent| 10_i32.pow(exponent)) {
        values.extend([power, power * 10, power * 10 - 1, power * 10 + 1]);
        values.extend(rng.list(20, power..=power * 10));
        // The first nine digits of the limit, with one of them moved by one.
        for front in [214_748_364 - power, 214_748_364, 214_748_364 + power] {
            for last in 1..=2 {
                let backward: String = format!("{front}{last}").chars().rev().collect();
                values.extend(backward.parse::<i32>());
            }
        }
    }
    values.extend(rng.list(200, BILLION..=i32::MAX));
    values.into_iter().flat_map(|value| [value, -value]).collect()
}
