//! Splits code, with its comments and literals blanked, into names, numbers and operators.

const LONG_OPERATORS: [&str; 14] =
    ["//=", "**=", "//", "**", "->", "=>", "::", "+=", "-=", "/=", "==", "!=", "<=", ">="];

#[derive(Clone)]
pub struct Token {
    pub text: String,
    /// Counted from 1.
    pub line: usize,
    /// The indentation of its line, if it is the first thing there.
    pub indent: Option<usize>,
}

pub fn tokens(code: &str) -> Vec<Token> {
    let mut tokens = Vec::new();
    for (line, text) in (1..).zip(code.lines()) {
        let mut rest = text.trim_start();
        let mut indent = Some(text.len() - rest.len());
        while !rest.is_empty() {
            let (token, after) = rest.split_at(length_of_first(rest));
            tokens.push(Token { text: token.into(), line, indent: indent.take() });
            rest = after.trim_start();
        }
    }
    tokens
}

fn length_of_first(code: &str) -> usize {
    let word = code.find(|letter| !is_in_a_word(letter)).unwrap_or(code.len());
    if word > 0 {
        return word;
    }
    match LONG_OPERATORS.iter().find(|&operator| code.starts_with(operator)) {
        Some(operator) => operator.len(),
        None => code.chars().next().map_or(0, char::len_utf8),
    }
}

fn is_in_a_word(letter: char) -> bool {
    letter.is_alphanumeric() || letter == '_'
}

pub fn is_number(token: &str) -> bool {
    token.starts_with(|letter: char| letter.is_ascii_digit())
}

pub fn is_name(token: &str) -> bool {
    token.starts_with(is_in_a_word) && !is_number(token)
}

/// 1 for a bracket that opens, -1 for one that closes, and otherwise 0.
pub fn nesting(token: &str) -> i32 {
    match token {
        "(" | "[" | "{" => 1,
        ")" | "]" | "}" => -1,
        _ => 0,
    }
}
