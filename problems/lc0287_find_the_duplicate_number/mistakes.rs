//! Wrong versions of LC 287. The note gives the reason for each.

use crate::kata::prelude::*;

/// Takes the array for 1 to n and one more value.
pub fn subtracts_the_expected_sum(nums: Vec<i32>) -> i32 {
    // Wrong: with three or more copies, some values are missing.
    (0..).zip(nums).map(|(index, num)| i64::from(num) - index).sum::<i64>() as i32
}

/// Stops after the first phase.
pub fn returns_the_meeting_point(nums: Vec<i32>) -> i32 {
    meeting_point(&nums) as i32 // Wrong: this is in the cycle, but may not be its entrance.
}

/// Starts the first phase from index 0, and the second from the first value.
pub fn restarts_one_step_ahead(nums: Vec<i32>) -> i32 {
    let mut fast = meeting_point(&nums);
    let mut slow = nums[0] as usize; // Wrong: it stays one step ahead of `fast`.
    while slow != fast {
        step();
        slow = nums[slow] as usize;
        fast = nums[fast] as usize;
    }
    slow as i32
}

fn meeting_point(nums: &[i32]) -> usize {
    let mut slow = 0;
    let mut fast = 0;
    loop {
        slow = nums[slow] as usize;
        fast = nums[nums[fast] as usize] as usize;
        if slow == fast {
            return slow;
        }
    }
}
