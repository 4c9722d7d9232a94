use super::Solution;

impl Solution {
    pub fn max_product(nums: Vec<i32>) -> i32 {
        // The extreme products of a subarray that ends at the current value.
        let (mut highest, mut lowest, mut best) = (1, 1, nums[0]);
        for value in nums {
            let (a, b) = (highest * value, lowest * value);
            (highest, lowest) = (value.max(a).max(b), value.min(a).min(b));
            best = best.max(highest);
        }
        best
    }
}
