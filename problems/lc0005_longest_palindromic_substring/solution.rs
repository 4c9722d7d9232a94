use super::Solution;

impl Solution {
    pub fn longest_palindrome(s: String) -> String {
        let letters = s.as_bytes();
        let mut best = 0..0;
        for i in 0..letters.len() {
            // start..end is a palindrome: the gap before letter i, then the letter itself.
            for (mut start, mut end) in [(i, i), (i, i + 1)] {
                while start > 0 && end < letters.len() && letters[start - 1] == letters[end] {
                    (start, end) = (start - 1, end + 1);
                }
                if end - start > best.len() {
                    best = start..end;
                }
            }
        }
        s[best].to_string()
    }
}
