use super::Solution;

impl Solution {
    pub fn climb_stairs(n: i32) -> i32 {
        // The ways to reach step 0 and step 1.
        let (mut below, mut here) = (1, 1);
        for _ in 2..=n {
            (below, here) = (here, below + here);
        }
        here
    }
}
