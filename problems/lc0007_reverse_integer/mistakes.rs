//! Wrong versions of LC 7. The note gives the reason for each.

/// Leaves the range test until the end, where an `i32` always passes it.
pub fn checks_after_overflowing(mut x: i32) -> i32 {
    let mut result: i32 = 0;
    while x != 0 {
        result = result.wrapping_mul(10).wrapping_add(x % 10); // Wrong: it has already wrapped.
        x /= 10;
    }
    result
}

/// Uses Python's `%` and `//` on a negative number.
pub fn floors_a_negative(mut x: i32) -> i32 {
    let mut result: i32 = 0;
    while x != 0 {
        let digit = x.rem_euclid(10); // Wrong: -1 gives the digit 9, and stays -1.
        x = x.div_euclid(10);
        match result.checked_mul(10).and_then(|shifted| shifted.checked_add(digit)) {
            Some(next) => result = next,
            None => return 0,
        }
    }
    result
}

/// Gives up at a tenth of the limit.
pub fn guard_too_strict(mut x: i32) -> i32 {
    let mut result: i32 = 0;
    while x != 0 {
        // Wrong: exactly a tenth still has room for a small digit.
        if result.abs() >= i32::MAX / 10 {
            return 0;
        }
        result = result * 10 + x % 10;
        x /= 10;
    }
    result
}
