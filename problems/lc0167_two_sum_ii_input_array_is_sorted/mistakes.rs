//! Wrong versions of LC 167. The note gives the reason for each.

use crate::kata::prelude::*;

/// Returns indices, as in Two Sum.
pub fn counts_from_zero(numbers: Vec<i32>, target: i32) -> Vec<i32> {
    let positions = close_in(&numbers, target);
    positions.into_iter().map(|position| position - 1).collect() // Wrong: they count from 1.
}

/// Steps inward on both sides, as in a palindrome check.
pub fn moves_both_ends(numbers: Vec<i32>, target: i32) -> Vec<i32> {
    let mut left = 0;
    let mut right = numbers.len() - 1;
    while left < right {
        if numbers[left] + numbers[right] == target {
            return vec![left as i32 + 1, right as i32 + 1];
        }
        // Wrong: one comparison rules out only one end.
        left += 1;
        right -= 1;
    }
    vec![]
}

/// Starts the right pointer at the last value that is at most the target.
pub fn drops_values_above_target(mut numbers: Vec<i32>, target: i32) -> Vec<i32> {
    numbers.retain(|&number| number <= target); // Wrong: the other value may be negative.
    close_in(&numbers, target)
}

/// Does not use the order.
pub fn every_pair(numbers: Vec<i32>, target: i32) -> Vec<i32> {
    for left in 0..numbers.len() {
        // Wrong: starts again for each left value.
        for right in left + 1..numbers.len() {
            step();
            if numbers[left] + numbers[right] == target {
                return vec![left as i32 + 1, right as i32 + 1];
            }
        }
    }
    vec![]
}

/// The right search, for the mistakes that go wrong only before or after it.
fn close_in(numbers: &[i32], target: i32) -> Vec<i32> {
    let mut left = 0;
    let mut right = numbers.len().saturating_sub(1);
    while left < right {
        match (numbers[left] + numbers[right]).cmp(&target) {
            std::cmp::Ordering::Less => left += 1,
            std::cmp::Ordering::Greater => right -= 1,
            std::cmp::Ordering::Equal => return vec![left as i32 + 1, right as i32 + 1],
        }
    }
    vec![]
}
