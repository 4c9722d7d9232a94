impl Solution {
    pub fn product_except_self(nums: Vec<i32>) -> Vec<i32> {
        let n = nums.len();
        let mut answer = vec![1; n];
        let mut after = vec![1; n];
        for i in 1..n {
            answer[i] = answer[i - 1] * nums[i - 1];
            after[n - 1 - i] = after[n - i] * nums[n - i];
        }
        for i in 0..n {
            answer[i] *= after[i];
        }
        answer
    }
}
