use super::Solution;

impl Solution {
    pub fn min_cost_climbing_stairs(cost: Vec<i32>) -> i32 {
        // The least paid to reach the positions two below and one below.
        let mut prev2 = 0;
        let mut prev1 = 0;
        for i in 2..=cost.len() {
            let here = (prev1 + cost[i - 1]).min(prev2 + cost[i - 2]);
            prev2 = prev1;
            prev1 = here;
        }
        prev1
    }
}
