use super::Solution;

impl Solution {
    pub fn search_matrix(matrix: Vec<Vec<i32>>, target: i32) -> bool {
        let cols = matrix[0].len();
        // Signed, because `right` can reach -1.
        let mut left = 0;
        let mut right = (matrix.len() * cols) as i32 - 1;
        while left <= right {
            let mid = left + (right - left) / 2;
            let value = matrix[mid as usize / cols][mid as usize % cols];
            if value == target {
                return true;
            }
            if value < target {
                left = mid + 1;
            } else {
                right = mid - 1;
            }
        }
        false
    }
}
