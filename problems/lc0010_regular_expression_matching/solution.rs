use super::Solution;

impl Solution {
    pub fn is_match(s: String, p: String) -> bool {
        let s = s.as_bytes();
        let p = p.as_bytes();
        // dp[i][j] says whether s[i..] matches p[j..].
        let mut dp = vec![vec![false; p.len() + 1]; s.len() + 1];
        dp[s.len()][p.len()] = true;
        for i in (0..=s.len()).rev() {
            for j in (0..p.len()).rev() {
                let first = i < s.len() && (p[j] == s[i] || p[j] == b'.');
                dp[i][j] = if p.get(j + 1) == Some(&b'*') {
                    dp[i][j + 2] || (first && dp[i + 1][j])
                } else {
                    first && dp[i + 1][j + 1]
                };
            }
        }
        dp[0][0]
    }
}
