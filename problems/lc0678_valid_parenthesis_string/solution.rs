use super::Solution;

impl Solution {
    pub fn check_valid_string(s: String) -> bool {
        // The fewest and the most brackets that can be open.
        let mut low = 0;
        let mut high = 0;
        for c in s.chars() {
            low += if c == '(' { 1 } else { -1 };
            high += if c == ')' { -1 } else { 1 };
            if high < 0 {
                return false;
            }
            low = low.max(0);
        }
        low == 0
    }
}
