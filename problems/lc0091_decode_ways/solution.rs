use super::Solution;

impl Solution {
    pub fn num_decodings(s: String) -> i32 {
        let digits = s.as_bytes();
        // Only the final count is sure to fit an i32: a long prefix may be followed by "00".
        let (mut two_back, mut one_back) = (0_u128, 1_u128);
        for i in 0..digits.len() {
            let mut ways = 0;
            if digits[i] != b'0' {
                ways += one_back;
            }
            if i > 0 && ("10"..="26").contains(&&s[i - 1..=i]) {
                ways += two_back;
            }
            (two_back, one_back) = (one_back, ways);
        }
        one_back as i32
    }
}
