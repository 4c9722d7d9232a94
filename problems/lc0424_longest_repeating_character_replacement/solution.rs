use super::Solution;

impl Solution {
    pub fn character_replacement(s: String, k: i32) -> i32 {
        let s = s.as_bytes();
        let mut counts = [0; 26];
        // `most` is the highest count that any window has had.
        let (mut left, mut most) = (0, 0);
        for right in 0..s.len() {
            let letter = (s[right] - b'A') as usize;
            counts[letter] += 1;
            most = most.max(counts[letter]);
            if right + 1 - left > most + k as usize {
                counts[(s[left] - b'A') as usize] -= 1;
                left += 1;
            }
        }
        (s.len() - left) as i32
    }
}
