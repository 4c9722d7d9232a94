use super::Solution;

impl Solution {
    pub fn car_fleet(target: i32, position: Vec<i32>, speed: Vec<i32>) -> i32 {
        let mut cars: Vec<(i32, i32)> = position.into_iter().zip(speed).collect();
        cars.sort_unstable();
        let mut stack: Vec<f64> = Vec::new(); // The arrival time of each fleet.
        for &(start, speed) in cars.iter().rev() {
            let time = (target - start) as f64 / speed as f64;
            if stack.last().is_none_or(|&ahead| time > ahead) {
                stack.push(time);
            }
        }
        stack.len() as i32
    }
}
