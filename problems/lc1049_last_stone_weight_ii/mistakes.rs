//! Wrong versions of LC 1049. The note gives the reason for each.

use crate::kata::prelude::*;

/// The answer to 1046.
pub fn two_heaviest_first(mut stones: Vec<i32>) -> i32 {
    while stones.len() > 1 {
        stones.sort_unstable();
        // Wrong: this puts the two heaviest in opposite groups.
        let difference = stones.pop().unwrap() - stones.pop().unwrap();
        stones.push(difference);
    }
    stones[0]
}

/// Fills the sums from small to large.
pub fn sums_go_upward(stones: Vec<i32>) -> i32 {
    let total = stones.iter().sum::<i32>() as usize;
    let half = total / 2;
    let mut dp = vec![false; half + 1];
    dp[0] = true;
    for stone in stones {
        let stone = stone as usize;
        // Wrong: dp[sum - stone] may already include this stone.
        for sum in stone..=half {
            dp[sum] |= dp[sum - stone];
        }
    }
    let lighter = dp.iter().rposition(|&is_reached| is_reached).unwrap();
    (total - 2 * lighter) as i32
}

/// Doubles the distance to the half.
pub fn odd_total_rounded_down(stones: Vec<i32>) -> i32 {
    let total = stones.iter().sum::<i32>() as usize;
    let half = total / 2;
    let mut dp = vec![false; half + 1];
    dp[0] = true;
    for stone in stones {
        let stone = stone as usize;
        for sum in (stone..=half).rev() {
            dp[sum] |= dp[sum - stone];
        }
    }
    let lighter = dp.iter().rposition(|&is_reached| is_reached).unwrap();
    (2 * (half - lighter)) as i32 // Wrong: half has lost the 1 of an odd total.
}

/// Tries both signs for every stone.
pub fn no_memo(stones: Vec<i32>) -> i32 {
    fn best(stones: &[i32], difference: i32) -> i32 {
        step();
        let Some((stone, rest)) = stones.split_first() else {
            return difference.abs();
        };
        // Wrong: many choices of signs reach the same difference.
        best(rest, difference + stone).min(best(rest, difference - stone))
    }
    best(&stones, 0)
}
