//! Wrong versions of LC 88. The note gives the reason for each.

/// Stops when either array runs out.
pub fn leaves_the_rest_of_nums2(nums1: &mut Vec<i32>, m: i32, nums2: &mut Vec<i32>, n: i32) {
    let mut i = m as usize;
    let mut j = n as usize;
    // Wrong: what is left of `nums2` is never copied.
    while i > 0 && j > 0 {
        if nums1[i - 1] > nums2[j - 1] {
            nums1[i + j - 1] = nums1[i - 1];
            i -= 1;
        } else {
            nums1[i + j - 1] = nums2[j - 1];
            j -= 1;
        }
    }
}

/// Writes the smallest value first.
pub fn merges_from_the_front(nums1: &mut Vec<i32>, m: i32, nums2: &mut Vec<i32>, n: i32) {
    let mut i = 0;
    let mut j = 0;
    while i + j < nums1.len() {
        if j == n as usize || i < m as usize && nums1[i] <= nums2[j] {
            nums1[i + j] = nums1[i];
            i += 1;
        } else {
            nums1[i + j] = nums2[j]; // Wrong: this slot may hold an unread value.
            j += 1;
        }
    }
}

/// Appends the second array and sorts.
pub fn rebinds_the_list(nums1: &mut Vec<i32>, m: i32, nums2: &mut Vec<i32>, _: i32) {
    let mut nums1 = [&nums1[..m as usize], nums2].concat(); // Wrong: this is another list.
    nums1.sort();
}
