//! Lists with repeated values, and random pointers in every direction.

use crate::kata::prelude::*;

pub fn values_are_in_range(pairs: Pairs) -> Result<(), String> {
    for val in pairs.iter().filter_map(|pair| pair[0]) {
        within("a value", val, -10_000..=10_000)?;
    }
    Ok(())
}

/// Every way to point up to four nodes, then longer lists over a few values.
pub fn small(rng: &mut Rng) -> Vec<Pairs> {
    let mut lists = Vec::new();
    for len in 1..=4 {
        let targets: Vec<i32> = (-1..len as i32).collect();
        for row in grid::exhaustive(1, len, &targets) {
            lists.push(pointing(&rng.list(len, 0..=1), |at| row[0][at]));
        }
    }
    for round in 0..400 {
        let len = 1 + round % 20;
        let few = rng.pick(&[[-1, 0, 1], [-10_000, 0, 10_000], [7, 7, 7], [-9999, 300, 9999]]);
        let values: Vec<i32> = (0..len).map(|_| rng.pick(&few)).collect();
        lists.push(pointing(&values, |_| rng.range(-1..=len - 1)));
    }
    lists
}

pub fn large(rng: &mut Rng) -> Vec<Pairs> {
    let values = rng.list(1000, -10_000..=10_000);
    vec![
        pointing(&values, |_| rng.range(-1..=999)),
        pointing(&values, |_| -1),
        pointing(&values, |at| (at as i32 + 1) % 1000),
        pointing(&[10_000; 1000], |_| 999),
        pointing(&[-10_000; 1000], |at| 999 - at as i32),
    ]
}

/// A target of -1 stands for null.
fn pointing(values: &[i32], mut target_of: impl FnMut(usize) -> i32) -> Pairs {
    let mut pairs = Vec::new();
    for (at, &val) in values.iter().enumerate() {
        pairs.push(vec![Some(val), Some(target_of(at)).filter(|&target| target >= 0)]);
    }
    pairs
}
