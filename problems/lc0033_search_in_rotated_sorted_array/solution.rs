use super::Solution;

impl Solution {
    pub fn search(nums: Vec<i32>, target: i32) -> i32 {
        let at = |index: i32| nums[index as usize];
        let (mut low, mut high) = (0, nums.len() as i32 - 1);
        while low <= high {
            let mid = low + (high - low) / 2;
            if at(mid) == target {
                return mid;
            }
            let goes_left = if at(low) <= at(mid) {
                at(low) <= target && target < at(mid)
            } else {
                !(at(mid) < target && target <= at(high))
            };
            if goes_left {
                high = mid - 1;
            } else {
                low = mid + 1;
            }
        }
        -1
    }
}
