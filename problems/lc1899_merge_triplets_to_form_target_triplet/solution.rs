use super::Solution;

impl Solution {
    pub fn merge_triplets(triplets: Vec<Vec<i32>>, target: Vec<i32>) -> bool {
        let mut merged = vec![0; 3];
        for triplet in triplets {
            if (0..3).all(|i| triplet[i] <= target[i]) {
                merged = (0..3).map(|i| merged[i].max(triplet[i])).collect();
            }
        }
        merged == target
    }
}
