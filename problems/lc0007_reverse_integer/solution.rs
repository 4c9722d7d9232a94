use super::Solution;

impl Solution {
    pub fn reverse(mut x: i32) -> i32 {
        let mut result: i32 = 0;
        while x != 0 {
            // `%` keeps the sign of x, so a negative number needs no case of its own.
            match result.checked_mul(10).and_then(|shifted| shifted.checked_add(x % 10)) {
                Some(next) => result = next,
                None => return 0,
            }
            x /= 10;
        }
        result
    }
}
