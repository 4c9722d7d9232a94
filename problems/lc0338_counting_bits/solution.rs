use super::Solution;

impl Solution {
    pub fn count_bits(n: i32) -> Vec<i32> {
        let mut ones = vec![0; n as usize + 1];
        for i in 1..ones.len() {
            ones[i] = ones[i >> 1] + (i & 1) as i32;
        }
        ones
    }
}
