use super::Solution;

impl Solution {
    pub fn is_interleave(s1: String, s2: String, s3: String) -> bool {
        if s1.len() + s2.len() != s3.len() {
            return false;
        }
        let s1 = s1.as_bytes();
        let s2 = s2.as_bytes();
        let s3 = s3.as_bytes();
        // In row i, dp[j] says whether s1[..i] and s2[..j] can form s3[..i + j].
        let mut dp = vec![false; s2.len() + 1];
        for i in 0..=s1.len() {
            for j in 0..=s2.len() {
                let from_s1 = i > 0 && dp[j] && s1[i - 1] == s3[i + j - 1];
                let from_s2 = j > 0 && dp[j - 1] && s2[j - 1] == s3[i + j - 1];
                dp[j] = i + j == 0 || from_s1 || from_s2;
            }
        }
        dp[s2.len()]
    }
}
