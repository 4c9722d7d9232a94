use super::Solution;

impl Solution {
    pub fn min_distance(word1: String, word2: String) -> i32 {
        // edits[j] turns the part of word1 read so far into the first j letters of word2.
        let mut edits: Vec<i32> = (0..=word2.len() as i32).collect();
        for a in word1.bytes() {
            let mut diagonal = edits[0];
            edits[0] += 1;
            for (j, b) in word2.bytes().enumerate() {
                let (above, left) = (edits[j + 1], edits[j]);
                edits[j + 1] = if a == b { diagonal } else { 1 + diagonal.min(above).min(left) };
                diagonal = above;
            }
        }
        edits[word2.len()]
    }
}
