//! Jumps that only just reach the end, or only just fail to.

use crate::kata::prelude::*;

/// Short jumps; then one jump over zeros that lands where a narrow integer wraps.
pub fn small(rng: &mut Rng) -> Grid {
    let short = (0..800).map(|round| rng.list(4 + round % 9, 0..=2 + round as i32 % 4));
    let wrapping = [1 << 7, 1 << 8, 1 << 15, 1 << 16].map(|jump| vec![1, jump, 0, 0]);
    short.chain(wrapping).collect()
}

/// No jump passes the zero that stands second from the end, and none is longer than `longest`.
pub fn funnel(len: i32, longest: i32) -> Vec<i32> {
    (0..len).map(|i| (len - 2 - i).clamp(0, longest)).collect()
}

pub fn near_misses(rng: &mut Rng) -> Grid {
    let mut one_way_out = funnel(10_000, 30);
    one_way_out[9980] += 1;
    vec![funnel(10_000, 30), one_way_out, funnel(3000, 3000), rng.list(10_000, 1..=3)]
}
