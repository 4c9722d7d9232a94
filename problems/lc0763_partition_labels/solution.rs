use super::Solution;

impl Solution {
    pub fn partition_labels(s: String) -> Vec<i32> {
        let mut last = [0; 26];
        for (i, letter) in s.bytes().enumerate() {
            last[(letter - b'a') as usize] = i;
        }
        let mut sizes = Vec::new();
        let mut start = 0;
        let mut end = 0;
        for (i, letter) in s.bytes().enumerate() {
            end = end.max(last[(letter - b'a') as usize]);
            if i == end {
                sizes.push((end - start + 1) as i32);
                start = i + 1;
            }
        }
        sizes
    }
}
