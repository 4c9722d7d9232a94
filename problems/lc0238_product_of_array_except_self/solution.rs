use super::Solution;

impl Solution {
    pub fn product_except_self(nums: Vec<i32>) -> Vec<i32> {
        let mut answer = vec![1; nums.len()];
        let mut before = 1;
        for i in 0..nums.len() {
            answer[i] = before;
            before *= nums[i];
        }
        let mut after = 1;
        for i in (0..nums.len()).rev() {
            answer[i] *= after;
            after *= nums[i];
        }
        answer
    }
}
