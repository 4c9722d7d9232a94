use super::Solution;

use std::collections::VecDeque;

impl Solution {
    pub fn max_sliding_window(nums: Vec<i32>, k: i32) -> Vec<i32> {
        let k = k as usize;
        // Indices in the window, whose values decrease from front to back.
        let mut queue: VecDeque<usize> = VecDeque::new();
        let mut result = Vec::new();
        for (right, &num) in nums.iter().enumerate() {
            while queue.back().is_some_and(|&back| nums[back] <= num) {
                queue.pop_back();
            }
            queue.push_back(right);
            if queue[0] + k <= right {
                queue.pop_front();
            }
            if right + 1 >= k {
                result.push(nums[queue[0]]);
            }
        }
        result
    }
}
