//! The bits of the exponent, with the base and the result at each.

use crate::kata::prelude::*;

pub fn draw(x: f64, n: i32) -> Trace {
    let mut steps = Steps::new("fast exponentiation", &["n", "in binary", "base", "result"]);
    let mut base = if n < 0 { 1.0 / x } else { x };
    let mut exponent = n.unsigned_abs();
    let mut result = 1.0;
    while exponent > 0 {
        if exponent & 1 == 1 {
            result *= base;
        }
        // `{:?}` writes a very large or very small number with an exponent.
        let bits = format!("{exponent:b}");
        steps.add(&[&exponent, &bits, &format!("{base:?}"), &format!("{result:?}")]);
        base *= base;
        exponent >>= 1;
    }
    Trace { panels: vec![steps.panel()], summary: format!("{x:?} to the power {n} is {result:?}.") }
}
