use super::Solution;

impl Solution {
    pub fn spiral_order(matrix: Vec<Vec<i32>>) -> Vec<i32> {
        let mut order = Vec::new();
        // The unread cells are in rows top..bottom and columns left..right.
        let (mut top, mut bottom, mut left, mut right) = (0, matrix.len(), 0, matrix[0].len());
        while top < bottom && left < right {
            order.extend((left..right).map(|c| matrix[top][c]));
            top += 1;
            order.extend((top..bottom).map(|r| matrix[r][right - 1]));
            right -= 1;
            if top == bottom || left == right {
                break;
            }
            order.extend((left..right).rev().map(|c| matrix[bottom - 1][c]));
            bottom -= 1;
            order.extend((top..bottom).rev().map(|r| matrix[r][left]));
            left += 1;
        }
        order
    }
}
