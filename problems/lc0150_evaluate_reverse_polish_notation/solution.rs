use super::Solution;

impl Solution {
    pub fn eval_rpn(tokens: Vec<String>) -> i32 {
        let mut stack: Vec<i32> = Vec::new();
        for token in tokens {
            if let Ok(number) = token.parse() {
                stack.push(number);
                continue;
            }
            let right = stack.pop().unwrap();
            let left = stack.pop().unwrap();
            stack.push(match token.as_str() {
                "+" => left + right,
                "-" => left - right,
                "*" => left * right,
                _ => left / right,
            });
        }
        stack[0]
    }
}
