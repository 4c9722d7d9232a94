impl Solution {
    pub fn length_of_lis(nums: Vec<i32>) -> i32 {
        let mut len = vec![1; nums.len()];
        let mut ans = 1;
        for i in 1..nums.len() {
            for j in 0..i {
                if nums[j] < nums[i] {
                    len[i] = len[j] + 1;
                }
            }
            ans = ans.max(len[i]);
        }
        ans
    }
}
