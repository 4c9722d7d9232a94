use super::Solution;

impl Solution {
    pub fn search(nums: Vec<i32>, target: i32) -> i32 {
        let at = |index: i32| nums[index as usize];
        let (mut left, mut right) = (0, nums.len() as i32 - 1);
        while left <= right {
            let mid = left + (right - left) / 2;
            if at(mid) == target {
                return mid;
            }
            let goes_left = if at(left) <= at(mid) {
                at(left) <= target && target < at(mid)
            } else {
                !(at(mid) < target && target <= at(right))
            };
            if goes_left {
                right = mid - 1;
            } else {
                left = mid + 1;
            }
        }
        -1
    }
}
