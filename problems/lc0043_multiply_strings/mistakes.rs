//! Wrong versions of LC 43. The note gives the reason for each.

/// Has no case for a factor of zero.
pub fn zero_stripped_away(num1: String, num2: String) -> String {
    // Wrong: the only digit of zero is a leading zero too.
    written(&product(&num1, &num2)).trim_start_matches('0').into()
}

/// Joins the whole array.
pub fn leading_zero_kept(num1: String, num2: String) -> String {
    if num1 == "0" || num2 == "0" {
        return "0".into();
    }
    written(&product(&num1, &num2)) // Wrong: the first position may be unused.
}

/// Stores the carry where it should add it.
pub fn carry_overwrites(num1: String, num2: String) -> String {
    if num1 == "0" || num2 == "0" {
        return "0".into();
    }
    let mut digits = vec![0; num1.len() + num2.len()];
    for (i, a) in num1.bytes().enumerate().rev() {
        for (j, b) in num2.bytes().enumerate().rev() {
            let total = digits[i + j + 1] + (a - b'0') * (b - b'0');
            digits[i + j + 1] = total % 10;
            digits[i + j] = total / 10; // Wrong: an earlier row has a digit there.
        }
    }
    written(&digits).trim_start_matches('0').into()
}

fn product(num1: &str, num2: &str) -> Vec<u8> {
    let mut digits = vec![0; num1.len() + num2.len()];
    for (i, a) in num1.bytes().enumerate().rev() {
        for (j, b) in num2.bytes().enumerate().rev() {
            let total = digits[i + j + 1] + (a - b'0') * (b - b'0');
            digits[i + j + 1] = total % 10;
            digits[i + j] += total / 10;
        }
    }
    digits
}

fn written(digits: &[u8]) -> String {
    digits.iter().map(u8::to_string).collect()
}
