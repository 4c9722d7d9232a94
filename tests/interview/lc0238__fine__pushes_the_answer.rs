impl Solution {
    pub fn product_except_self(nums: Vec<i32>) -> Vec<i32> {
        let mut answer = vec![1];
        for i in 1..nums.len() {
            answer.push(answer[i - 1] * nums[i - 1]);
        }
        let mut after = 1;
        for i in (1..nums.len()).rev() {
            after *= nums[i];
            answer[i - 1] *= after;
        }
        answer
    }
}
