use super::Solution;

impl Solution {
    pub fn subsets_with_dup(mut nums: Vec<i32>) -> Vec<Vec<i32>> {
        fn backtrack(nums: &[i32], start: usize, path: &mut Vec<i32>, all: &mut Vec<Vec<i32>>) {
            all.push(path.clone());
            for i in start..nums.len() {
                if i > start && nums[i] == nums[i - 1] {
                    continue;
                }
                path.push(nums[i]);
                backtrack(nums, i + 1, path, all);
                path.pop();
            }
        }
        nums.sort_unstable();
        let mut all = Vec::new();
        backtrack(&nums, 0, &mut Vec::new(), &mut all);
        all
    }
}
