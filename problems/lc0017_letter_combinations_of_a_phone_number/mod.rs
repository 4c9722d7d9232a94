//! # 17. Letter Combinations of a Phone Number
//!
//! Each level of the recursion belongs to one digit, and its loop tries that digit's letters.

#[path = "../../tests/cases/lc0017_letter_combinations_of_a_phone_number.rs"]
mod cases;
mod mistakes;
mod solution;
mod trace;

use crate::kata::prelude::*;

problem! {
    fn letter_combinations(digits: String) -> Vec<String>,
    limits: [text(1..=4, "23456789").few_letters("23456789")],
    answer: ANY_ORDER,
    time: "O(n·4ⁿ)",
    forbids: [Means::Library(&["product"])],
    oracle: count_like_an_odometer,
    trace: trace::draw;

    mistakes {
        three_letters_each: seven_has_four_letters => r#"["p","q","r"]"#;
        loops_over_the_digits: repeated_digit_is_chosen_again
            => r#"["aa","ab","ac","ba","bb","bc","ca","cb","cc","a","b","c"]"#;
        letter_not_removed: one_digit_gives_its_letters => r#"["a","ab","abc"]"#;
    }
}

/// The digit of each letter from a to z.
const DIGIT_OF_LETTER: &str = "22233344455566677778889999";

fn letters_of(digit: char) -> Vec<char> {
    let keys = LOWER.chars().zip(DIGIT_OF_LETTER.chars());
    keys.filter(|&(_, key)| key == digit).map(|(letter, _)| letter).collect()
}

/// Reads each number below the total in a base that changes with the digit.
fn count_like_an_odometer(digits: String) -> Vec<String> {
    let wheels: Vec<Vec<char>> = digits.chars().map(letters_of).collect();
    let mut words = Vec::new();
    for mut number in 0..wheels.iter().map(Vec::len).product::<usize>() {
        let mut word = String::new();
        for wheel in wheels.iter().rev() {
            word.insert(0, wheel[number % wheel.len()]);
            number /= wheel.len();
        }
        words.push(word);
    }
    words
}
