pub struct Solution;

impl Solution {
    pub fn longest_common_subsequence(text1: String, text2: String) -> i32 {
        Self::lengths(text1.as_bytes(), text2.as_bytes())[text1.len()][text2.len()]
    }

    pub fn lengths(text1: &[u8], text2: &[u8]) -> Vec<Vec<i32>> {
        let mut length = vec![vec![0; text2.len() + 1]; text1.len() + 1];
        for i in 1..=text1.len() {
            for j in 1..=text2.len() {
                length[i][j] = if text1[i - 1] == text2[j - 1] {
                    length[i - 1][j - 1] + 1
                } else {
                    length[i - 1][j].max(length[i][j - 1])
                };
            }
        }
        length
    }
}
