//! An input is legal if its answers fit in 32 bits. LeetCode's prose also promises that every
//! prefix and suffix does, so the generated ones keep to that: six values always do, and longer
//! lists are tamed.

use crate::kata::prelude::*;

pub fn answers_fit(nums: Vec<i32>) -> Result<(), String> {
    // Saturated products stay too large, until a zero clears them.
    let mut after = vec![1_i64; nums.len()];
    for i in (1..nums.len()).rev() {
        after[i - 1] = after[i].saturating_mul(nums[i].into());
    }
    let mut before = 1_i64;
    for i in 0..nums.len() {
        if i32::try_from(before.saturating_mul(after[i])).is_err() {
            return Err(format!("every answer must fit in 32 bits, and answer[{i}] does not"));
        }
        before = before.saturating_mul(nums[i].into());
    }
    Ok(())
}

/// Turns each factor that would overflow into its sign.
pub fn tame(_: &mut Rng, mut nums: Vec<i32>) -> Vec<i32> {
    let mut size: i32 = 1;
    for num in &mut nums {
        match size.checked_mul(num.abs().max(1)) {
            Some(larger) => size = larger,
            None => *num = num.signum(),
        }
    }
    nums
}

/// Random values at full size hold many zeros, which make every answer 0. These hold none, one,
/// and a number that a narrow counter takes for none.
pub fn counted_zeros(rng: &mut Rng) -> Vec<Vec<i32>> {
    let mut nums: Vec<i32> = (0..99_993).map(|_| rng.pick(&[-1, 1])).collect();
    nums.extend([29, -23, 19, 17, -13, 11, 7]);
    rng.shuffle(&mut nums);
    let mut with_zero = nums.clone();
    with_zero[99_000] = 0;
    vec![nums, with_zero, [vec![0; 1 << 16], vec![7]].concat()]
}
