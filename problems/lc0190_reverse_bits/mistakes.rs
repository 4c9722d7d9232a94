//! Wrong versions of LC 190. The note gives the reason for each.

/// Loops as for reversing a decimal number.
pub fn stops_at_the_last_one(mut n: i32) -> i32 {
    let mut result = 0;
    // Wrong: the leading zeros are never pushed.
    while n > 0 {
        result = (result << 1) | (n & 1);
        n >>= 1;
    }
    result
}

/// Pushes the bit, then makes room.
pub fn shifts_after_pushing(mut n: i32) -> i32 {
    let mut result = 0;
    for _ in 0..32 {
        result = (result | (n & 1)) << 1; // Wrong: the last shift is one too many.
        n >>= 1;
    }
    result
}

/// Leaves out the sign bit.
pub fn thirty_one_rounds(mut n: i32) -> i32 {
    let mut result = 0;
    // Wrong: bit 31 is 0, but it still takes a place.
    for _ in 0..31 {
        result = (result << 1) | (n & 1);
        n >>= 1;
    }
    result
}
