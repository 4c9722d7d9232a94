//! Wrong versions of LC 17. The note gives the reason for each.

use super::letters_of;

/// Computes a digit's letters from its place in the alphabet.
pub fn three_letters_each(digits: String) -> Vec<String> {
    fn backtrack(digits: &[u8], path: &mut String, all: &mut Vec<String>) {
        let [digit, rest @ ..] = digits else {
            all.push(path.clone());
            return;
        };
        // Wrong: 7 and 9 have four.
        for letter in ('a'..='z').skip(3 * usize::from(digit - b'2')).take(3) {
            path.push(letter);
            backtrack(rest, path, all);
            path.pop();
        }
    }
    let mut all = Vec::new();
    backtrack(digits.as_bytes(), &mut String::new(), &mut all);
    all
}

/// Keeps the loop over a start index, from the template for subsets.
pub fn loops_over_the_digits(digits: String) -> Vec<String> {
    fn backtrack(digits: &[u8], path: &mut String, all: &mut Vec<String>) {
        if digits.is_empty() {
            all.push(path.clone());
        }
        // Wrong: no digit may be skipped.
        for (i, &digit) in digits.iter().enumerate() {
            for letter in letters_of(digit.into()) {
                path.push(letter);
                backtrack(&digits[i + 1..], path, all);
                path.pop();
            }
        }
    }
    let mut all = Vec::new();
    backtrack(digits.as_bytes(), &mut String::new(), &mut all);
    all
}

/// Goes on to the next letter with the last one still in the path.
pub fn letter_not_removed(digits: String) -> Vec<String> {
    fn backtrack(digits: &[u8], path: &mut String, all: &mut Vec<String>) {
        let [digit, rest @ ..] = digits else {
            all.push(path.clone());
            return;
        };
        for letter in letters_of(char::from(*digit)) {
            path.push(letter);
            backtrack(rest, path, all); // Wrong: no pop follows.
        }
    }
    let mut all = Vec::new();
    backtrack(digits.as_bytes(), &mut String::new(), &mut all);
    all
}
