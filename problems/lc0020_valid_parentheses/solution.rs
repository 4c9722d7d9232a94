use super::Solution;

impl Solution {
    pub fn is_valid(s: String) -> bool {
        let mut stack = Vec::new();
        for bracket in s.chars() {
            match bracket {
                '(' => stack.push(')'),
                '[' => stack.push(']'),
                '{' => stack.push('}'),
                closing if stack.pop() == Some(closing) => {}
                _ => return false,
            }
        }
        stack.is_empty()
    }
}
