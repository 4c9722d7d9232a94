use super::Solution;

impl Solution {
    pub fn length_of_longest_substring(s: String) -> i32 {
        // One past each character's latest index, and 0 until it is seen.
        let mut after_last = [0; 128];
        let (mut left, mut longest) = (0, 0);
        for (right, letter) in s.bytes().enumerate() {
            left = left.max(after_last[letter as usize]);
            after_last[letter as usize] = right + 1;
            longest = longest.max(right + 1 - left);
        }
        longest as i32
    }
}
