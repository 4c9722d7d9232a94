use super::Solution;

impl Solution {
    pub fn daily_temperatures(temperatures: Vec<i32>) -> Vec<i32> {
        let mut answer = vec![0; temperatures.len()];
        let mut stack: Vec<usize> = Vec::new();
        for (i, &temp) in temperatures.iter().enumerate() {
            while let Some(j) = stack.pop_if(|j| temperatures[*j] < temp) {
                answer[j] = (i - j) as i32;
            }
            stack.push(i);
        }
        answer
    }
}
