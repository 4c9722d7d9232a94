//! Wrong versions of LC 347. The note gives the reason for each.

use super::counts;

/// Sorts the map, which sorts its keys.
pub fn ranks_by_value(nums: Vec<i32>, k: i32) -> Vec<i32> {
    counts(&nums).into_keys().rev().take(k as usize).collect() // Wrong: the counts play no part.
}

/// Keeps the values that occur at least k times.
pub fn k_as_a_threshold(nums: Vec<i32>, k: i32) -> Vec<i32> {
    // Wrong: k is the size of the answer.
    counts(&nums)
        .into_iter()
        .filter(|&(_, count)| count >= k as usize)
        .map(|(num, _)| num)
        .collect()
}

/// Turns the map round, from count to value.
pub fn one_value_for_each_count(nums: Vec<i32>, k: i32) -> Vec<i32> {
    let counts = counts(&nums);
    let mut buckets = vec![None; nums.len() + 1];
    for &num in &nums {
        buckets[counts[&num]] = Some(num); // Wrong: replaces a value with the same count.
    }
    buckets.into_iter().rev().flatten().take(k as usize).collect()
}

/// Makes as many buckets as there are elements.
pub fn one_bucket_short(nums: Vec<i32>, k: i32) -> Vec<i32> {
    let mut buckets = vec![Vec::new(); nums.len()]; // Wrong: a count can equal the length.
    for (num, count) in counts(&nums) {
        buckets[count].push(num);
    }
    buckets.into_iter().rev().flatten().take(k as usize).collect()
}
