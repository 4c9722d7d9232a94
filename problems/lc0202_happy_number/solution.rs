use super::Solution;
use std::collections::HashSet;

impl Solution {
    pub fn is_happy(mut n: i32) -> bool {
        let mut seen = HashSet::new();
        while n != 1 && seen.insert(n) {
            let mut total = 0;
            while n > 0 {
                total += (n % 10) * (n % 10);
                n /= 10;
            }
            n = total;
        }
        n == 1
    }
}
