use super::Solution;

use std::collections::HashMap;

impl Solution {
    pub fn subarray_sum(nums: Vec<i32>, k: i32) -> i32 {
        // How many earlier prefixes have each sum. The empty prefix has the sum 0.
        let mut seen = HashMap::from([(0, 1)]);
        let mut prefix = 0;
        let mut total = 0;
        for num in nums {
            prefix += num;
            total += seen.get(&(prefix - k)).unwrap_or(&0);
            *seen.entry(prefix).or_insert(0) += 1;
        }
        total
    }
}
