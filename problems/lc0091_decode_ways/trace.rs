//! What the last digit and the last pair each add to the count.

use crate::kata::prelude::*;

fn is_pair(digits: &[u8]) -> bool {
    matches!(digits, [.., b'1', _] | [.., b'2', b'0'..=b'6'])
}

/// The decodings of each prefix, the empty one first.
pub fn ways(digits: &[u8]) -> Vec<u128> {
    let mut ways = vec![1];
    for end in 1..=digits.len() {
        let single = if digits[end - 1] != b'0' { ways[end - 1] } else { 0 };
        let pair = if is_pair(&digits[..end]) { ways[end - 2] } else { 0 };
        ways.push(single + pair);
    }
    ways
}

pub fn draw(s: String) -> Trace {
    let ways = ways(s.as_bytes());
    let mut steps =
        Steps::new("decodings of the first i digits", &["i", "last digit", "last two", "dp[i]"]);
    steps.add(&[&0, &"", &"", &1]);
    for end in 1..=s.len() {
        let adds = |len: usize, is_code: bool| match end.checked_sub(len) {
            Some(start) if is_code => format!("{} adds {}", &s[start..end], ways[start]),
            Some(start) => format!("{} is invalid", &s[start..end]),
            None => String::new(),
        };
        let (single, pair) = (!s[..end].ends_with('0'), is_pair(&s.as_bytes()[..end]));
        steps.add(&[&end, &adds(1, single), &adds(2, pair), &ways[end]]);
    }
    let summary = format!("The whole string has {}.", count(ways[s.len()] as usize, "decoding"));
    Trace { panels: vec![steps.panel()], summary }
}
