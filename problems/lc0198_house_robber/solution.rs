use super::Solution;

impl Solution {
    pub fn rob(nums: Vec<i32>) -> i32 {
        // The most from the houses up to two back, and up to one back.
        let (mut two_back, mut one_back) = (0, 0);
        for money in nums {
            (two_back, one_back) = (one_back, one_back.max(two_back + money));
        }
        one_back
    }
}
