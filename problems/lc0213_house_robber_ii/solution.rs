use super::Solution;

impl Solution {
    pub fn rob(nums: Vec<i32>) -> i32 {
        fn street(houses: &[i32]) -> i32 {
            let (mut two_back, mut one_back) = (0, 0);
            for money in houses {
                (two_back, one_back) = (one_back, one_back.max(two_back + money));
            }
            one_back
        }
        if nums.len() == 1 {
            return nums[0];
        }
        street(&nums[..nums.len() - 1]).max(street(&nums[1..]))
    }
}
