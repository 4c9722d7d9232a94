use super::Solution;

impl Solution {
    pub fn longest_palindrome_subseq(s: String) -> i32 {
        let (letters, n) = (s.as_bytes(), s.len());
        // longest[j] is for letters i to j; until it is overwritten, for i + 1 to j.
        let mut longest = vec![1; n];
        for i in (0..n).rev() {
            let mut inside = 0;
            for j in i + 1..n {
                let without_left = longest[j];
                longest[j] = if letters[i] == letters[j] {
                    inside + 2
                } else {
                    without_left.max(longest[j - 1])
                };
                inside = without_left;
            }
        }
        longest[n - 1]
    }
}
