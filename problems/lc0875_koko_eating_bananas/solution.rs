use super::Solution;

impl Solution {
    pub fn min_eating_speed(piles: Vec<i32>, h: i32) -> i32 {
        let (mut left, mut right) = (1, *piles.iter().max().unwrap());
        while left < right {
            let speed = left + (right - left) / 2;
            let hours: i64 = piles.iter().map(|&pile| i64::from((pile - 1) / speed + 1)).sum();
            if hours <= i64::from(h) {
                right = speed;
            } else {
                left = speed + 1;
            }
        }
        left
    }
}
