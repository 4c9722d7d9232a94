use super::Solution;

impl Solution {
    pub fn is_palindrome(s: String) -> bool {
        let s = s.as_bytes();
        let (mut left, mut right) = (0, s.len() - 1);
        while left < right {
            if !s[left].is_ascii_alphanumeric() {
                left += 1;
            } else if !s[right].is_ascii_alphanumeric() {
                right -= 1;
            } else if s[left].eq_ignore_ascii_case(&s[right]) {
                left += 1;
                right -= 1;
            } else {
                return false;
            }
        }
        true
    }
}
