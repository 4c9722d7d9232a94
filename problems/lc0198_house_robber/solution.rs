use super::Solution;

impl Solution {
    pub fn rob(nums: Vec<i32>) -> i32 {
        // The most from the houses up to two back, and up to one back.
        let (mut prev2, mut prev1) = (0, 0);
        for money in nums {
            (prev2, prev1) = (prev1, prev1.max(prev2 + money));
        }
        prev1
    }
}
