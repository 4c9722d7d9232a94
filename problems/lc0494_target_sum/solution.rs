use super::Solution;

impl Solution {
    pub fn find_target_sum_ways(nums: Vec<i32>, target: i32) -> i32 {
        let total: i32 = nums.iter().sum();
        if target.abs() > total || (total + target) % 2 != 0 {
            return 0;
        }
        // plus - minus = target, and plus + minus = total.
        let plus = (total + target) as usize / 2;
        let mut ways = vec![0; plus + 1];
        ways[0] = 1;
        for num in nums {
            for sum in (num as usize..=plus).rev() {
                ways[sum] += ways[sum - num as usize];
            }
        }
        ways[plus]
    }
}
