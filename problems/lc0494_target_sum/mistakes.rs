//! Wrong versions of LC 494. The note gives the reason for each.

use crate::kata::prelude::*;

/// Halves without looking at the remainder.
pub fn parity_unchecked(nums: Vec<i32>, target: i32) -> i32 {
    let total: i32 = nums.iter().sum();
    if target.abs() > total {
        return 0;
    }
    subsets(&nums, (total + target) / 2, 0) // Wrong: an odd number has no half.
}

/// Rules out only a target that is too high.
pub fn negative_table(nums: Vec<i32>, target: i32) -> i32 {
    let total: i32 = nums.iter().sum();
    // Wrong: the target may also be below `-total`.
    if target > total || (total + target) % 2 != 0 {
        return 0;
    }
    subsets(&nums, (total + target) / 2, 0)
}

/// Never updates the entry for sum 0.
pub fn zero_counted_once(nums: Vec<i32>, target: i32) -> i32 {
    let total: i32 = nums.iter().sum();
    if target.abs() > total || (total + target) % 2 != 0 {
        return 0;
    }
    subsets(&nums, (total + target) / 2, 1) // Wrong: a zero doubles the ways to make 0 too.
}

/// Runs the sums upward, as for coins.
pub fn sums_go_upward(nums: Vec<i32>, target: i32) -> i32 {
    let total: i32 = nums.iter().sum();
    if target.abs() > total || (total + target) % 2 != 0 {
        return 0;
    }
    let plus = (total + target) as usize / 2;
    let mut ways = vec![0i32; plus + 1];
    ways[0] = 1;
    for num in nums {
        for sum in num as usize..=plus {
            ways[sum] = ways[sum].wrapping_add(ways[sum - num as usize]); // Wrong: reuses `num`.
        }
    }
    ways[plus]
}

/// Tries both signs for each number, and remembers nothing.
pub fn no_memo(nums: Vec<i32>, target: i32) -> i32 {
    fn ways(nums: &[i32], remaining: i32) -> i32 {
        step();
        let Some((num, rest)) = nums.split_first() else { return i32::from(remaining == 0) };
        ways(rest, remaining - num) + ways(rest, remaining + num) // Wrong: meets the same pair again.
    }
    ways(&nums, target)
}

/// Counts the subsets that make `plus`, updating no sum below `lowest`.
fn subsets(nums: &[i32], plus: i32, lowest: i32) -> i32 {
    let plus = usize::try_from(plus).expect("a table cannot have a negative size");
    let mut ways = vec![0; plus + 1];
    ways[0] = 1;
    for &num in nums {
        for sum in (num.max(lowest) as usize..=plus).rev() {
            ways[sum] += ways[sum - num as usize];
        }
    }
    ways[plus]
}
