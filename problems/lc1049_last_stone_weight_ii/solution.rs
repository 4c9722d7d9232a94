use super::Solution;

impl Solution {
    pub fn last_stone_weight_ii(stones: Vec<i32>) -> i32 {
        let total = stones.iter().sum::<i32>() as usize;
        let half = total / 2;
        // dp[sum] says whether some of the stones so far weigh exactly that.
        let mut dp = vec![false; half + 1];
        dp[0] = true;
        for stone in stones {
            let stone = stone as usize;
            for sum in (stone..=half).rev() {
                dp[sum] |= dp[sum - stone];
            }
        }
        let lighter = dp.iter().rposition(|&is_reached| is_reached).unwrap();
        (total - 2 * lighter) as i32
    }
}
