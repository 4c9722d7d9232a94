//! The combinations, built up from the lowest total with no search.

use std::collections::BTreeSet;

use crate::kata::prelude::*;

/// Adds each value to every combination of each lower total, and lets a set drop the repeats.
pub fn grow_every_total(candidates: Vec<i32>, target: i32) -> Grid {
    let mut by_total = vec![BTreeSet::from([Vec::new()])];
    for total in 1..=target {
        let mut found = BTreeSet::new();
        for &value in candidates.iter().filter(|&&value| value <= total) {
            for mut values in by_total[(total - value) as usize].clone() {
                values.push(value);
                values.sort_unstable();
                found.insert(values);
            }
        }
        by_total.push(found);
    }
    by_total.swap_remove(target as usize).into_iter().collect()
}
