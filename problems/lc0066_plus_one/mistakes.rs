//! Wrong versions of LC 66. The note gives the reason for each.

/// Returns the list as the loop leaves it.
pub fn last_carry_dropped(mut digits: Vec<i32>) -> Vec<i32> {
    for i in (0..digits.len()).rev() {
        if digits[i] < 9 {
            digits[i] += 1;
            return digits;
        }
        digits[i] = 0;
    }
    digits // Wrong: the carry out of the first digit needs a place.
}

/// Goes on after the carry is used.
pub fn keeps_adding(mut digits: Vec<i32>) -> Vec<i32> {
    for digit in digits.iter_mut().rev() {
        if *digit < 9 {
            *digit += 1; // Wrong: the addition is finished here.
        } else {
            *digit = 0;
        }
    }
    if digits[0] == 0 {
        digits.insert(0, 1);
    }
    digits
}
