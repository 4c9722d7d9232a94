use super::Solution;

impl Solution {
    pub fn character_replacement(s: String, k: i32) -> i32 {
        let s = s.as_bytes();
        let mut counts = [0; 26];
        // `max_freq` is the highest count that any window has had.
        let (mut left, mut max_freq) = (0, 0);
        for right in 0..s.len() {
            let letter = (s[right] - b'A') as usize;
            counts[letter] += 1;
            max_freq = max_freq.max(counts[letter]);
            if right + 1 - left > max_freq + k as usize {
                counts[(s[left] - b'A') as usize] -= 1;
                left += 1;
            }
        }
        (s.len() - left) as i32
    }
}
