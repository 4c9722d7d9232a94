//! Other ways to write each mistake. Only the diagnosis uses them.

use crate::kata::prelude::*;

/// With `j - i <= 2` as the base case, three letters are found too.
pub const FROM_THE_TOP: &[fn(String) -> String] = &[|s| {
    let short = strings::every_substring(&s).take_while(|part| part.len() <= 3);
    short.filter(|part| strings::is_palindrome(part)).last().unwrap_or_default().to_string()
}];
