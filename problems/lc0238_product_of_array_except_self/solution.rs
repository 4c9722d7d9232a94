use super::Solution;

impl Solution {
    pub fn product_except_self(nums: Vec<i32>) -> Vec<i32> {
        let mut answer = vec![1_i32; nums.len()];
        let mut prefix = 1_i32;
        for i in 0..nums.len() {
            answer[i] = prefix;
            // Only the answers must fit in 32 bits, and wrapping on the way leaves them exact.
            prefix = prefix.wrapping_mul(nums[i]);
        }
        let mut suffix = 1_i32;
        for i in (0..nums.len()).rev() {
            answer[i] = answer[i].wrapping_mul(suffix);
            suffix = suffix.wrapping_mul(nums[i]);
        }
        answer
    }
}
