//! Wrong versions of LC 33. The note gives the reason for each.

/// The solution's loop, while more than `spare` values are left. `goes_left` gets the values at
/// `low`, `mid` and `high`.
fn halve(nums: &[i32], target: i32, spare: i32, goes_left: impl Fn(i32, i32, i32) -> bool) -> i32 {
    let at = |index: i32| nums[index as usize];
    let (mut low, mut high) = (0, nums.len() as i32 - 1);
    while low + spare <= high {
        let mid = low + (high - low) / 2;
        if at(mid) == target {
            return mid;
        }
        if goes_left(at(low), at(mid), at(high)) {
            high = mid - 1;
        } else {
            low = mid + 1;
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
    halve(&nums, target, 0, |low, mid, high| {
        // Wrong: `low` and `mid` may be one index.
        if low < mid { low <= target && target < mid } else { !(mid < target && target <= high) }
    })
}

/// Makes all four comparisons with the target strict.
pub fn range_excludes_its_ends(nums: Vec<i32>, target: i32) -> i32 {
    halve(&nums, target, 0, |low, mid, high| {
        // Wrong: the target may be at `low` or at `high`.
        if low <= mid { low < target && target < mid } else { !(mid < target && target < high) }
    })
}

/// Loops while `low < high`.
pub fn last_candidate_unchecked(nums: Vec<i32>, target: i32) -> i32 {
    let spare = 1; // Wrong: the last value is never compared.
    halve(&nums, target, spare, |low, mid, high| {
        if low <= mid { low <= target && target < mid } else { !(mid < target && target <= high) }
    })
}
