use super::Solution;

impl Solution {
    pub fn find_anagrams(s: String, p: String) -> Vec<i32> {
        let mut need = [0; 26];
        for letter in p.bytes() {
            need[(letter - b'a') as usize] += 1;
        }
        let letters = s.as_bytes();
        let mut window = [0; 26];
        let mut starts = Vec::new();
        for right in 0..letters.len() {
            window[(letters[right] - b'a') as usize] += 1;
            if right >= p.len() {
                window[(letters[right - p.len()] - b'a') as usize] -= 1;
            }
            if window == need {
                starts.push((right + 1 - p.len()) as i32);
            }
        }
        starts
    }
}
