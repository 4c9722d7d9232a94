//! Wrong versions of LC 416. The note gives the reason for each.

use crate::kata::prelude::*;

/// Deals the numbers out, largest first.
pub fn fills_the_lighter_side(mut nums: Vec<i32>) -> bool {
    nums.sort();
    let mut sides = [0, 0];
    for num in nums.into_iter().rev() {
        sides[usize::from(sides[1] < sides[0])] += num; // Wrong: never reconsidered.
    }
    sides[0] == sides[1]
}

/// Runs the sums upward, as for coins.
pub fn sums_go_upward(nums: Vec<i32>) -> bool {
    let total: i32 = nums.iter().sum();
    let half = total as usize / 2;
    let mut reachable = vec![false; half + 1];
    reachable[0] = true;
    for num in nums {
        for sum in num as usize..=half {
            reachable[sum] |= reachable[sum - num as usize]; // Wrong: may hold `num` already.
        }
    }
    total % 2 == 0 && reachable[half]
}

/// Halves the total without looking at it.
pub fn odd_total_rounded_down(nums: Vec<i32>) -> bool {
    let half = nums.iter().sum::<i32>() as usize / 2; // Wrong: an odd total has no half.
    let mut reachable = vec![false; half + 1];
    reachable[0] = true;
    for num in nums {
        for sum in (num as usize..=half).rev() {
            reachable[sum] |= reachable[sum - num as usize];
        }
    }
    reachable[half]
}

/// Takes or leaves each number, and remembers nothing.
pub fn no_memo(nums: Vec<i32>) -> bool {
    fn reaches(nums: &[i32], remaining: i32) -> bool {
        step();
        let Some((num, rest)) = nums.split_first().filter(|_| remaining > 0) else {
            return remaining == 0;
        };
        reaches(rest, remaining - num) || reaches(rest, remaining) // Wrong: meets the same pair again.
    }
    let total: i32 = nums.iter().sum();
    total % 2 == 0 && reaches(&nums, total / 2)
}
