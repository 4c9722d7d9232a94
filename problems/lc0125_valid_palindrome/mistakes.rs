//! Wrong versions of LC 125. The note gives the reason for each.

/// Skips whatever is not a letter.
pub fn letters_only(s: String) -> bool {
    mirrors(&s, |c| c.is_ascii_alphabetic(), u8::eq_ignore_ascii_case) // Wrong: digits count too.
}

/// Skips punctuation in inner loops.
pub fn skips_without_a_bound(s: String) -> bool {
    let s = s.as_bytes();
    let (mut left, mut right) = (0, s.len() - 1);
    while left < right {
        // Wrong: neither loop checks `left < right`.
        while !s[left].is_ascii_alphanumeric() {
            left += 1;
        }
        while !s[right].is_ascii_alphanumeric() {
            right -= 1;
        }
        if !s[left].eq_ignore_ascii_case(&s[right]) {
            return false;
        }
        (left, right) = (left + 1, right.saturating_sub(1));
    }
    true
}

/// Keeps what the regular expression `\w` matches.
pub fn keeps_underscore(s: String) -> bool {
    // Wrong: an underscore is neither a letter nor a digit.
    mirrors(&s, |c| c.is_ascii_alphanumeric() || c == b'_', u8::eq_ignore_ascii_case)
}

/// Ignores case by arithmetic.
pub fn thirty_two_apart(s: String) -> bool {
    // Wrong: '0' and 'P' are 32 apart too.
    mirrors(&s, |c| c.is_ascii_alphanumeric(), |a, b| a == b || a.abs_diff(*b) == 32)
}

fn mirrors(s: &str, counts: fn(u8) -> bool, same: fn(&u8, &u8) -> bool) -> bool {
    let kept: Vec<u8> = s.bytes().filter(|&c| counts(c)).collect();
    kept.iter().zip(kept.iter().rev()).all(|(a, b)| same(a, b))
}
