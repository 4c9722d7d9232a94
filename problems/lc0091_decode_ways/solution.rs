use super::Solution;

impl Solution {
    pub fn num_decodings(s: String) -> i32 {
        let digits = s.as_bytes();
        // Only the final count is sure to fit an i32: a long prefix may be followed by "00".
        let (mut prev2, mut prev1) = (0_u128, 1_u128);
        for i in 0..digits.len() {
            let mut ways = 0;
            if digits[i] != b'0' {
                ways += prev1;
            }
            if i > 0 && ("10"..="26").contains(&&s[i - 1..=i]) {
                ways += prev2;
            }
            (prev2, prev1) = (prev1, ways);
        }
        prev1 as i32
    }
}
