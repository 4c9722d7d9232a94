//! Wrong versions of LC 4. The note gives the reason for each.

/// Always cuts `nums1`.
pub fn searches_the_longer_array(nums1: Vec<i32>, nums2: Vec<i32>) -> f64 {
    // Wrong: if `nums1` is the longer, the other cut can fall outside `nums2`.
    f64::from(twice_the_median(&nums1, &nums2, i32::MIN)) / 2.0
}

/// Lets 0 stand for the value before the start of an array.
pub fn zero_for_a_missing_value(nums1: Vec<i32>, nums2: Vec<i32>) -> f64 {
    let (short, long) = shorter_first(&nums1, &nums2);
    f64::from(twice_the_median(short, long, 0)) / 2.0 // Wrong: real values can be lower.
}

/// Halves the sum as an integer.
pub fn integer_division(nums1: Vec<i32>, nums2: Vec<i32>) -> f64 {
    let (short, long) = shorter_first(&nums1, &nums2);
    f64::from(twice_the_median(short, long, i32::MIN).div_euclid(2)) // Wrong: drops the half.
}

/// Takes the median of each array alone.
pub fn averages_two_medians(nums1: Vec<i32>, nums2: Vec<i32>) -> f64 {
    let mut medians = Vec::new();
    for nums in [nums1, nums2].iter().filter(|nums| !nums.is_empty()) {
        medians.push(f64::from(twice_the_median(&[], nums, i32::MIN)) / 2.0);
    }
    // Wrong: ignores the lengths, and how the values interleave.
    medians.iter().sum::<f64>() / medians.len() as f64
}

fn shorter_first<'a>(one: &'a [i32], other: &'a [i32]) -> (&'a [i32], &'a [i32]) {
    if one.len() <= other.len() { (one, other) } else { (other, one) }
}

/// The solution's search, with `lowest` for the value before the start of an array.
fn twice_the_median(nums1: &[i32], nums2: &[i32], lowest: i32) -> i32 {
    let total = nums1.len() + nums2.len();
    let mut left = 0;
    let mut right = nums1.len();
    while left <= right {
        let i = (left + right) / 2;
        let j = total.div_ceil(2) - i;
        let left1 = if i > 0 { nums1[i - 1] } else { lowest };
        let left2 = if j > 0 { nums2[j - 1] } else { lowest };
        let right1 = if i < nums1.len() { nums1[i] } else { i32::MAX };
        let right2 = if j < nums2.len() { nums2[j] } else { i32::MAX };
        if left1 > right2 {
            let Some(before) = i.checked_sub(1) else { break };
            right = before;
        } else if left2 > right1 {
            left = i + 1;
        } else if total % 2 == 1 {
            return 2 * left1.max(left2);
        } else {
            return left1.max(left2) + right1.min(right2);
        }
    }
    0
}
