use super::Solution;

impl Solution {
    pub fn rob(nums: Vec<i32>) -> i32 {
        fn street(houses: &[i32]) -> i32 {
            let (mut prev2, mut prev1) = (0, 0);
            for money in houses {
                (prev2, prev1) = (prev1, prev1.max(prev2 + money));
            }
            prev1
        }
        if nums.len() == 1 {
            return nums[0];
        }
        street(&nums[..nums.len() - 1]).max(street(&nums[1..]))
    }
}
