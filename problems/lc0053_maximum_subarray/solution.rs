use super::Solution;

impl Solution {
    pub fn max_sub_array(nums: Vec<i32>) -> i32 {
        let (mut ending_here, mut best) = (0, nums[0]);
        for value in nums {
            ending_here = value + ending_here.max(0);
            best = best.max(ending_here);
        }
        best
    }
}
