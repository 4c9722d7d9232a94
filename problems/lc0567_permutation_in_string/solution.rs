use super::Solution;

impl Solution {
    pub fn check_inclusion(s1: String, s2: String) -> bool {
        let mut need = [0; 26];
        for letter in s1.bytes() {
            need[(letter - b'a') as usize] += 1;
        }
        let letters = s2.as_bytes();
        let mut window = [0; 26];
        for right in 0..letters.len() {
            window[(letters[right] - b'a') as usize] += 1;
            if right >= s1.len() {
                window[(letters[right - s1.len()] - b'a') as usize] -= 1;
            }
            if window == need {
                return true;
            }
        }
        false
    }
}
