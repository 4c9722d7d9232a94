use super::Solution;

impl Solution {
    pub fn can_partition(nums: Vec<i32>) -> bool {
        let total: i32 = nums.iter().sum();
        if total % 2 == 1 {
            return false;
        }
        let half = total as usize / 2;
        let mut reachable = vec![false; half + 1];
        reachable[0] = true;
        for num in nums {
            // Downward, so that `sum - num` has not used this number yet.
            for sum in (num as usize..=half).rev() {
                reachable[sum] |= reachable[sum - num as usize];
            }
        }
        reachable[half]
    }
}
