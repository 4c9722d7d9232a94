//! Wrong versions of LC 91. The note gives the reason for each.

use crate::kata::prelude::*;

/// The solution's loop, with the tests for a single digit and for a pair left open.
fn count_with(s: &str, is_single: fn(u8) -> bool, is_pair: fn(u8, u8) -> bool) -> i32 {
    let digits: Vec<u8> = s.bytes().map(|digit| digit - b'0').collect();
    let (mut prev2, mut prev1) = (0_u128, 1_u128);
    for i in 0..digits.len() {
        let single = if is_single(digits[i]) { prev1 } else { 0 };
        let pair = if i > 0 && is_pair(digits[i - 1], digits[i]) { prev2 } else { 0 };
        (prev2, prev1) = (prev1, single + pair);
    }
    prev1 as i32
}

/// Always allows one digit, as on a staircase.
pub fn zero_stands_alone(s: String) -> i32 {
    let is_single = |_| true; // Wrong: 0 is no letter.
    count_with(&s, is_single, |tens, ones| (10..=26).contains(&(10 * tens + ones)))
}

/// Checks the pair by its value.
pub fn pair_may_start_with_zero(s: String) -> i32 {
    let is_pair = |tens, ones| (1..=26).contains(&(10 * tens + ones)); // Wrong: "01" is not 1.
    count_with(&s, |digit| digit != 0, is_pair)
}

/// Checks each digit of the pair against 26's.
pub fn digits_checked_apart(s: String) -> i32 {
    let is_pair = |tens, ones| (tens == 1 || tens == 2) && ones <= 6; // Wrong: loses 17 to 19.
    count_with(&s, |digit| digit != 0, is_pair)
}

/// Tries one digit and two from the front.
pub fn recurses_without_a_memo(s: String) -> i32 {
    fn ways(rest: &[u8]) -> i32 {
        step();
        match rest {
            [] => 1,
            [b'0', ..] => 0,
            // Wrong: both calls go on to count the same suffixes.
            [b'1', _, ..] | [b'2', b'0'..=b'6', ..] => ways(&rest[1..]) + ways(&rest[2..]),
            _ => ways(&rest[1..]),
        }
    }
    ways(s.as_bytes())
}
