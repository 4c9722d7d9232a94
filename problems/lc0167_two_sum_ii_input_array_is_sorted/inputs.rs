//! Sorted lists in which exactly one pair adds up to the target.

use std::collections::HashSet;

use crate::kata::prelude::*;

pub fn exactly_one_pair(numbers: Vec<i32>, target: i32) -> Result<(), String> {
    let mut pairs = 0;
    for (at, number) in numbers.iter().enumerate() {
        let earlier = &numbers[..at];
        pairs += earlier.partition_point(|other| other + number <= target)
            - earlier.partition_point(|other| other + number < target);
    }
    require(pairs == 1, "exactly one pair must add up to target")
}

/// Aims at two of the values, and drops each other value that would make a second pair.
pub fn keep_one_pair(rng: &mut Rng, mut numbers: Vec<i32>, _: i32) -> (Vec<i32>, i32) {
    rng.shuffle(&mut numbers);
    let others = numbers.split_off(2);
    let target = numbers[0] + numbers[1];
    let mut kept: HashSet<i32> = numbers.iter().copied().collect();
    for number in others {
        if !kept.contains(&(target - number)) {
            kept.insert(number);
            numbers.push(number);
        }
    }
    numbers.sort();
    (numbers, target)
}

/// The pair is at the start, in the middle and near the end, so that no direction of search finds it
/// soon.
pub fn pair_among_repeats(_: &mut Rng) -> Vec<(Vec<i32>, i32)> {
    vec![
        ([vec![-1000, 0], vec![1000; 29_998]].concat(), -1000),
        ([vec![-1000; 14_999], vec![2, 2], vec![1000; 14_999]].concat(), 4),
        ([vec![-1000; 29_000], vec![-3, 3], vec![999; 998]].concat(), 0),
    ]
}
