impl Solution {
    pub fn can_jump(nums: Vec<i32>) -> bool {
        let mut reached = vec![false; nums.len()];
        reached[0] = true;
        for i in 0..nums.len() {
            if reached[i] {
                for j in i..nums.len().min(i + nums[i] as usize + 1) {
                    reached[j] = true;
                }
            }
        }
        reached[nums.len() - 1]
    }
}
