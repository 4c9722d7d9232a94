use super::Solution;

impl Solution {
    pub fn jump(nums: Vec<i32>) -> i32 {
        let mut jumps = 0;
        let mut end = 0; // The last index that `jumps` jumps can reach.
        let mut farthest = 0;
        for (i, &length) in nums[..nums.len() - 1].iter().enumerate() {
            farthest = farthest.max(i + length as usize);
            if i == end {
                jumps += 1;
                end = farthest;
            }
        }
        jumps
    }
}
