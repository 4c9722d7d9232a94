use super::Solution;

use std::collections::HashMap;

impl Solution {
    pub fn two_sum(nums: Vec<i32>, target: i32) -> Vec<i32> {
        let mut index_of = HashMap::new();
        for (i, &num) in nums.iter().enumerate() {
            if let Some(&earlier) = index_of.get(&(target - num)) {
                return vec![earlier, i as i32];
            }
            index_of.insert(num, i as i32);
        }
        vec![]
    }
}
