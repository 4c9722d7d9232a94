use super::Solution;

impl Solution {
    pub fn count_substrings(s: String) -> i32 {
        let letters = s.as_bytes();
        let mut palindromes = 0;
        for i in 0..letters.len() {
            // The innermost pair is letter i with itself, or with the next letter.
            for right in [i, i + 1] {
                let pairs = letters[..=i].iter().rev().zip(&letters[right..]);
                palindromes += pairs.take_while(|(a, b)| a == b).count();
            }
        }
        palindromes as i32
    }
}
