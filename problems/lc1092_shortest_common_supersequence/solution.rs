use super::Solution;

impl Solution {
    pub fn shortest_common_supersequence(str1: String, str2: String) -> String {
        let (a, b) = (str1.as_bytes(), str2.as_bytes());
        // shared[i][j] is the longest common subsequence of a[i..] and b[j..].
        let mut shared = vec![vec![0; b.len() + 1]; a.len() + 1];
        for i in (0..a.len()).rev() {
            for j in (0..b.len()).rev() {
                shared[i][j] = if a[i] == b[j] {
                    shared[i + 1][j + 1] + 1
                } else {
                    shared[i + 1][j].max(shared[i][j + 1])
                };
            }
        }
        let (mut i, mut j, mut merged) = (0, 0, String::new());
        while i < a.len() && j < b.len() {
            if a[i] == b[j] {
                merged.push(a[i] as char);
                (i, j) = (i + 1, j + 1);
            } else if shared[i + 1][j] >= shared[i][j + 1] {
                merged.push(a[i] as char);
                i += 1;
            } else {
                merged.push(b[j] as char);
                j += 1;
            }
        }
        merged + &str1[i..] + &str2[j..]
    }
}
