use super::Solution;

impl Solution {
    pub fn min_window(s: String, t: String) -> String {
        // Copies that the window still lacks; below zero, copies to spare.
        let mut need = [0; 128];
        for letter in t.bytes() {
            need[letter as usize] += 1;
        }
        let mut missing = t.len();
        let (letters, mut left, mut best) = (s.as_bytes(), 0, "");
        for right in 0..letters.len() {
            if need[letters[right] as usize] > 0 {
                missing -= 1;
            }
            need[letters[right] as usize] -= 1;
            while missing == 0 {
                if best.is_empty() || right + 1 - left < best.len() {
                    best = &s[left..=right];
                }
                need[letters[left] as usize] += 1;
                if need[letters[left] as usize] > 0 {
                    missing += 1;
                }
                left += 1;
            }
        }
        best.to_string()
    }
}
