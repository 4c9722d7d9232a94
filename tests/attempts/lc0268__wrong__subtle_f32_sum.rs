impl Solution {
    pub fn missing_number(nums: Vec<i32>) -> i32 {
        let n = nums.len() as f32;
        (n * (n + 1.0) / 2.0) as i32 - nums.iter().sum::<i32>()
    }
}
