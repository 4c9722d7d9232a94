//! Cuts text into lower-case words, numbers and symbols, each with its place in the text.

use std::ops::Range;

use crate::kata::text::{is_invisible, is_wide, plain};

/// The token that ends a sentence.
pub const STOP: &str = ".";

pub struct Token {
    pub text: String,
    pub span: Range<usize>,
}

pub fn tokens(text: &str) -> Vec<Token> {
    let mut tokens: Vec<Token> = Vec::new();
    let mut is_in_word = false;
    for (at, written) in text.char_indices() {
        let span = at..at + written.len_utf8();
        let letter = plain(written);
        let touching = tokens.last_mut().filter(|_| is_in_word);
        is_in_word = false;
        if let Some(exponent) = raised(letter) {
            tokens.push(Token { text: "^".into(), span: span.clone() });
            tokens.push(Token { text: exponent.into(), span });
        } else if letter == '\'' || is_invisible(letter) {
            // "can't" is one word.
            if let Some(last) = touching {
                last.span.end = span.end;
                is_in_word = true;
            }
        } else if letter.is_alphanumeric() && !is_wide(letter) {
            is_in_word = true;
            match touching {
                Some(last) if continues(&last.text, letter) => {
                    last.text.extend(letter.to_lowercase());
                    last.span.end = span.end;
                }
                // "n2" is how n² is typed in a hurry.
                Some(last) if last.text == "n" => {
                    tokens.push(Token { text: "^".into(), span: span.clone() });
                    tokens.push(Token { text: letter.into(), span });
                }
                _ => tokens.push(Token { text: letter.to_lowercase().collect(), span }),
            }
        } else if let Some(name) = symbol(letter, text[span.end..].chars().next()) {
            tokens.push(Token { text: name.into(), span });
        }
    }
    tokens
}

/// Letters and digits part, so that "2D" reads as "two D" does.
fn continues(word: &str, letter: char) -> bool {
    if letter.is_numeric() {
        word.ends_with(char::is_numeric)
    } else {
        word.ends_with(char::is_alphabetic)
    }
}

fn raised(letter: char) -> Option<&'static str> {
    match letter {
        '²' => Some("2"),
        '³' => Some("3"),
        'ⁿ' => Some("n"),
        'ᴸ' => Some("l"),
        'ᵈ' => Some("d"),
        _ => None,
    }
}

/// A symbol as it is said. Any other, such as a hyphen, only parts two words.
fn symbol(letter: char, next: Option<char>) -> Option<&'static str> {
    let is_before_space = next.is_none_or(char::is_whitespace);
    match letter {
        '+' => Some("plus"),
        '-' if next.is_some_and(|next| next == ' ' || next.is_ascii_digit()) => Some("minus"),
        '*' | '×' | '·' | '⋅' => Some("times"),
        '=' => Some("equals"),
        '&' => Some("and"),
        '^' => Some("^"),
        '(' => Some("("),
        ')' => Some(")"),
        ',' => Some(","),
        '.' if is_before_space => Some(STOP),
        '?' | '!' | ';' if is_before_space => Some(STOP),
        '。' => Some(STOP),
        _ => None,
    }
}
