use super::Solution;

impl Solution {
    pub fn largest_rectangle_area(mut heights: Vec<i32>) -> i32 {
        heights.push(0); // Pops every bar that is left.
        let mut stack: Vec<usize> = Vec::new();
        let mut best = 0;
        for i in 0..heights.len() {
            while stack.last().is_some_and(|&top| heights[top] > heights[i]) {
                let height = heights[stack.pop().unwrap()];
                let left = stack.last().map_or(0, |&below| below + 1);
                best = best.max(height * (i - left) as i32);
            }
            stack.push(i);
        }
        best
    }
}
