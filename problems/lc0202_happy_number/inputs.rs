//! Every number that a chain can pass through, and long numbers that lead to them.

use crate::kata::prelude::*;

pub fn every_first_sum(rng: &mut Rng) -> Vec<i32> {
    // 1,999,999,999 has the largest sum, 730. The last two begin long chains.
    let notable = vec![1_111_111, BILLION, 1_999_999_999, 78_999, 15_999];
    [Vec::from_iter(1..=730), notable, rng.list(300, 1..=i32::MAX)].concat()
}
