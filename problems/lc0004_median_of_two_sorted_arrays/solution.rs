use super::Solution;

impl Solution {
    pub fn find_median_sorted_arrays(nums1: Vec<i32>, nums2: Vec<i32>) -> f64 {
        if nums1.len() > nums2.len() {
            return Self::find_median_sorted_arrays(nums2, nums1);
        }
        let total = nums1.len() + nums2.len();
        let mut left = 0;
        let mut right = nums1.len();
        loop {
            // The left half takes i values of nums1 and j of nums2.
            let i = (left + right) / 2;
            let j = total.div_ceil(2) - i;
            let left1 = if i > 0 { nums1[i - 1] } else { i32::MIN };
            let left2 = if j > 0 { nums2[j - 1] } else { i32::MIN };
            let right1 = if i < nums1.len() { nums1[i] } else { i32::MAX };
            let right2 = if j < nums2.len() { nums2[j] } else { i32::MAX };
            if left1 > right2 {
                right = i - 1;
            } else if left2 > right1 {
                left = i + 1;
            } else if total % 2 == 1 {
                return f64::from(left1.max(left2));
            } else {
                return f64::from(left1.max(left2) + right1.min(right2)) / 2.0;
            }
        }
    }
}
