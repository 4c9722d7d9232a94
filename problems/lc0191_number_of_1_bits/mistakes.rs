//! Wrong versions of LC 191. The note gives the reason for each.

/// Tests each place with a mask.
pub fn mask_compared_with_one(n: i32) -> i32 {
    let mut ones = 0;
    for place in 0..32 {
        // Wrong: a set bit gives the mask, which is 1 only at place 0.
        if n & (1 << place) == 1 {
            ones += 1;
        }
    }
    ones
}

/// Halves n as in a conversion to binary on paper.
pub fn top_bit_dropped(mut n: i32) -> i32 {
    let mut ones = 0;
    // Wrong: the last quotient, 1, is a digit too.
    while n > 1 {
        ones += n % 2;
        n /= 2;
    }
    ones
}
