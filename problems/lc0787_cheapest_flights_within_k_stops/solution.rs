use super::Solution;

impl Solution {
    pub fn find_cheapest_price(n: i32, flights: Vec<Vec<i32>>, src: i32, dst: i32, k: i32) -> i32 {
        let mut cost = vec![i32::MAX; n as usize];
        cost[src as usize] = 0;
        for _ in 0..=k {
            let prev = cost.clone();
            for flight in &flights {
                let (from, to) = (flight[0] as usize, flight[1] as usize);
                if prev[from] != i32::MAX {
                    cost[to] = cost[to].min(prev[from] + flight[2]);
                }
            }
        }
        if cost[dst as usize] == i32::MAX { -1 } else { cost[dst as usize] }
    }
}
