use super::Solution;

impl Solution {
    pub fn minimum_total(triangle: Vec<Vec<i32>>) -> i32 {
        // An imaginary row of zeros lies under the last one.
        let mut cost = vec![0; triangle.len() + 1];
        for row in triangle.iter().rev() {
            for (c, value) in row.iter().enumerate() {
                cost[c] = value + cost[c].min(cost[c + 1]);
            }
        }
        cost[0]
    }
}
