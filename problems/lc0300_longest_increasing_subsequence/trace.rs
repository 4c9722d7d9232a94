//! The tails after each value, and one real subsequence.

use crate::kata::prelude::*;

pub fn draw(nums: Vec<i32>) -> Trace {
    let mut steps = Steps::new(
        "the longest ending at each value, and the tails",
        &["nums[i]", "dp[i]", "tails"],
    );
    // The index of each tail, and the index before each value in its subsequence.
    let (mut tails, mut at, mut before) = (Vec::new(), Vec::new(), Vec::new());
    for (i, &value) in nums.iter().enumerate() {
        let k = tails.partition_point(|&tail| tail < value);
        if k == tails.len() {
            tails.push(value);
            at.push(i);
        }
        (tails[k], at[k]) = (value, i);
        before.push(k.checked_sub(1).map(|k| at[k]));
        // The longest that ends at this value has length k + 1, so that is also its `dp`.
        steps.add(&[&value, &(k + 1), &pointers(&tails, &[k])]);
    }
    let back = std::iter::successors(at.last().copied(), |&i| before[i]);
    let mut longest: Vec<i32> = back.map(|i| nums[i]).collect();
    longest.reverse();
    let summary = format!("The longest has length {}, such as {}.", tails.len(), brief(&longest));
    Trace { panels: vec![steps.panel()], summary }
}
