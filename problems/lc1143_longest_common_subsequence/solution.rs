use super::Solution;

impl Solution {
    pub fn longest_common_subsequence(text1: String, text2: String) -> i32 {
        // length[j] is for the part of text1 read so far and the first j letters of text2.
        let mut length = vec![0; text2.len() + 1];
        for a in text1.bytes() {
            let mut diagonal = 0;
            for (j, b) in text2.bytes().enumerate() {
                let above = length[j + 1];
                length[j + 1] = if a == b { diagonal + 1 } else { above.max(length[j]) };
                diagonal = above;
            }
        }
        length[text2.len()]
    }
}
