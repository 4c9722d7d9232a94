use super::Solution;

impl Solution {
    pub fn missing_number(nums: Vec<i32>) -> i32 {
        // The indices supply 0 to n - 1, so n is put in by hand.
        let mut missing = nums.len() as i32;
        for (i, value) in nums.into_iter().enumerate() {
            missing ^= i as i32 ^ value;
        }
        missing
    }
}
