//! Inputs for problems on the bits of one integer.

use crate::kata::rng::Rng;

/// Positive values with one or two bits set or clear, every run of ones, and sparse and dense ones.
pub fn patterns(rng: &mut Rng) -> Vec<i32> {
    let mut values = vec![0x5555_5555, 0x2AAA_AAAA];
    for high in 0..31 {
        values.extend([
            1 << high,
            i32::MAX ^ 1 << high,
            i32::MAX >> high,
            i32::MAX >> high << high,
        ]);
        for _ in 0..4 {
            let pair = 1 << high | 1 << rng.below(31);
            let any = rng.range(1..=i32::MAX);
            values.extend([pair, i32::MAX ^ pair, (any >> high).max(1)]);
        }
    }
    values
}
