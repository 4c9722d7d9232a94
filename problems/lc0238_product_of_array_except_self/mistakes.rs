//! Wrong versions of LC 238. The note gives the reason for each.

use crate::kata::prelude::*;

/// Multiplies everything, and divides each value out.
pub fn divides_the_total(nums: Vec<i32>) -> Vec<i32> {
    let total: i32 = nums.iter().product();
    nums.iter().map(|num| total / num).collect() // Wrong: a zero cannot be divided out.
}

/// Divides the product of the values other than zero, and notes only whether there is a zero.
pub fn allows_for_one_zero(nums: Vec<i32>) -> Vec<i32> {
    let total = nums.iter().filter(|&&num| num != 0).fold(1i32, |all, &num| all.wrapping_mul(num));
    let has_zero = nums.contains(&0);
    let answer = |&num: &i32| match num {
        0 => total, // Wrong: another zero may be among the others.
        _ if has_zero => 0,
        _ => total.wrapping_div(num),
    };
    nums.iter().map(answer).collect()
}

/// Updates the running product before it uses it.
pub fn includes_itself(nums: Vec<i32>) -> Vec<i32> {
    let mut answer = vec![1; nums.len()];
    let mut prefix = 1;
    for i in 0..nums.len() {
        answer[i] = prefix;
        prefix *= nums[i];
    }
    let mut suffix = 1;
    for i in (0..nums.len()).rev() {
        suffix *= nums[i]; // Wrong: `nums[i]` joins its own answer.
        answer[i] *= suffix;
    }
    answer
}

/// Copies the first loop, `=` and all.
pub fn second_pass_overwrites(nums: Vec<i32>) -> Vec<i32> {
    let mut answer = vec![1; nums.len()];
    let mut prefix = 1;
    for i in 0..nums.len() {
        answer[i] = prefix;
        prefix *= nums[i];
    }
    let mut suffix = 1;
    for i in (0..nums.len()).rev() {
        answer[i] = suffix; // Wrong: throws the left side away.
        suffix *= nums[i];
    }
    answer
}

/// Multiplies both sides from scratch for each index.
pub fn multiplies_afresh(nums: Vec<i32>) -> Vec<i32> {
    let product =
        |side: &[i32]| side.iter().inspect(|_| step()).copied().fold(1, i32::wrapping_mul);
    // Wrong: each side is one factor away from the one just computed.
    (0..nums.len()).map(|i| product(&nums[..i]) * product(&nums[i + 1..])).collect()
}
