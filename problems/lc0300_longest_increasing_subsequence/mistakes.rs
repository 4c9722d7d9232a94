//! Wrong versions of LC 300. The note gives the reason for each.

/// From each start, takes every value above the last one taken.
pub fn takes_the_next_larger(nums: Vec<i32>) -> i32 {
    let mut best = 0;
    for start in 0..nums.len() {
        let (mut last, mut length) = (nums[start], 1);
        for &value in &nums[start..] {
            // Wrong: a large value shuts out the smaller ones after it.
            if value > last {
                (last, length) = (value, length + 1);
            }
        }
        best = best.max(length);
    }
    best
}

/// Searches as `bisect_right` does.
pub fn equal_values_extend(nums: Vec<i32>) -> i32 {
    let mut tails: Vec<i32> = Vec::new();
    for value in nums {
        let k = tails.partition_point(|&tail| tail <= value); // Wrong: passes an equal tail.
        if k == tails.len() {
            tails.push(value);
        } else {
            tails[k] = value;
        }
    }
    tails.len() as i32
}

/// Fills the quadratic table, and returns its last entry.
pub fn returns_the_last_entry(nums: Vec<i32>) -> i32 {
    let mut ending_at = vec![1; nums.len()];
    for i in 0..nums.len() {
        for j in (0..i).filter(|&j| nums[j] < nums[i]) {
            ending_at[i] = ending_at[i].max(ending_at[j] + 1);
        }
    }
    ending_at[nums.len() - 1] // Wrong: the longest may end anywhere.
}

/// Keeps the tails as a monotonic stack.
pub fn pops_larger_tails(nums: Vec<i32>) -> i32 {
    let (mut tails, mut best): (Vec<i32>, usize) = (Vec::new(), 0);
    for value in nums {
        let k = tails.partition_point(|&tail| tail < value);
        tails.truncate(k); // Wrong: the longer subsequences can still be extended.
        tails.push(value);
        best = best.max(tails.len());
    }
    best as i32
}

/// Fills the quadratic table without its `max`.
pub fn last_smaller_value_wins(nums: Vec<i32>) -> i32 {
    let (mut ending_at, mut best) = (vec![1; nums.len()], 1);
    for i in 0..nums.len() {
        for j in 0..i {
            if nums[j] < nums[i] {
                ending_at[i] = ending_at[j] + 1; // Wrong: may overwrite a longer one.
            }
        }
        best = best.max(ending_at[i]);
    }
    best
}
