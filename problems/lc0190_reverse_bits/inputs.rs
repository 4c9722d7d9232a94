//! Even numbers with telling patterns of bits.

use crate::kata::prelude::*;

pub fn make_even(_: &mut Rng, n: i32) -> i32 {
    n & !1
}

pub fn even_patterns(rng: &mut Rng) -> Vec<i32> {
    bits::patterns(rng).iter().map(|n| n & !1).collect()
}
