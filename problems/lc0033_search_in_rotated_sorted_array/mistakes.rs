//! Wrong versions of LC 33. The note gives the reason for each.

/// The solution's loop, while more than `spare` values are left. `goes_left` gets the values at
/// `left`, `mid` and `right`.
fn halve(nums: &[i32], target: i32, spare: i32, goes_left: impl Fn(i32, i32, i32) -> bool) -> i32 {
    let at = |index: i32| nums[index as usize];
    let (mut left, mut right) = (0, nums.len() as i32 - 1);
    while left + spare <= right {
        let mid = left + (right - left) / 2;
        if at(mid) == target {
            return mid;
        }
        if goes_left(at(left), at(mid), at(right)) {
            right = mid - 1;
        } else {
            left = mid + 1;
        }
    }
    -1
}

/// Steers by the middle alone.
pub fn ignores_the_rotation(nums: Vec<i32>, target: i32) -> i32 {
    halve(&nums, target, 0, |_, mid, _| target < mid) // Wrong: smaller values may be on the right.
}

/// Calls the left half sorted only if it rises.
pub fn one_value_is_not_sorted(nums: Vec<i32>, target: i32) -> i32 {
    halve(&nums, target, 0, |left, mid, right| {
        // Wrong: `left` and `mid` may be one index.
        if left < mid { left <= target && target < mid } else { !(mid < target && target <= right) }
    })
}

/// Makes all four comparisons with the target strict.
pub fn range_excludes_its_ends(nums: Vec<i32>, target: i32) -> i32 {
    halve(&nums, target, 0, |left, mid, right| {
        // Wrong: the target may be at `left` or at `right`.
        if left <= mid { left < target && target < mid } else { !(mid < target && target < right) }
    })
}

/// Loops while `left < right`.
pub fn last_candidate_unchecked(nums: Vec<i32>, target: i32) -> i32 {
    let spare = 1; // Wrong: the last value is never compared.
    halve(&nums, target, spare, |left, mid, right| {
        if left <= mid {
            left <= target && target < mid
        } else {
            !(mid < target && target <= right)
        }
    })
}
