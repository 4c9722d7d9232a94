use super::Solution;

impl Solution {
    pub fn subsets(nums: Vec<i32>) -> Vec<Vec<i32>> {
        fn extend(nums: &[i32], start: usize, chosen: &mut Vec<i32>, all: &mut Vec<Vec<i32>>) {
            all.push(chosen.clone());
            for i in start..nums.len() {
                chosen.push(nums[i]);
                extend(nums, i + 1, chosen, all);
                chosen.pop();
            }
        }
        let mut all = Vec::new();
        extend(&nums, 0, &mut Vec::new(), &mut all);
        all
    }
}
