//! Reads values as people paste them from LeetCode, an editor or a chat.

use super::definition::Value;
use crate::kata::text::{is_invisible, plain, shorten};

pub const MAX_INPUT_BYTES: usize = 16 << 20;
const MAX_DEPTH: usize = 8;
const INPUT_LABELS: [&str; 3] = ["input", "輸入", "输入"];
const OUTPUT_LABELS: [&str; 5] = ["output", "expected", "explanation", "輸出", "输出"];

/// The values in `text`, each with its name if it was written as `name = value`.
pub fn parse(text: &str) -> Result<Vec<(Option<String>, Value)>, String> {
    if text.len() > MAX_INPUT_BYTES {
        return Err("it is over 16 MiB, far more than any legal input".into());
    }
    let mut parser = Parser { text, at: 0 };
    parser.arguments().map_err(|why| format!("{}: {why}", parser.place()))
}

struct Parser<'a> {
    text: &'a str,
    at: usize,
}

impl Parser<'_> {
    fn place(&self) -> String {
        let before = &self.text[..self.at];
        let column = before.chars().rev().take_while(|&letter| letter != '\n').count() + 1;
        format!("line {}, column {column}", before.matches('\n').count() + 1)
    }

    fn peek(&self) -> Option<char> {
        self.text[self.at..].chars().next().map(plain)
    }

    fn advance(&mut self) -> Option<char> {
        let letter = self.text[self.at..].chars().next()?;
        self.at += letter.len_utf8();
        Some(letter)
    }

    fn take_while(&mut self, wanted: impl Fn(char) -> bool) -> String {
        let mut taken = String::new();
        while let Some(letter) = self.peek().filter(|&letter| wanted(letter)) {
            taken.push(letter);
            self.advance();
        }
        taken
    }

    fn skip_blanks(&mut self) {
        while let Some(letter) = self.peek()
            && (letter.is_whitespace() || is_invisible(letter) || letter == '`')
        {
            self.advance();
        }
    }

    fn eat(&mut self, wanted: char) -> bool {
        self.skip_blanks();
        self.peek() == Some(wanted) && self.advance().is_some()
    }

    fn word(&mut self) -> String {
        self.skip_blanks();
        if !self.peek().is_some_and(char::is_alphabetic) {
            return String::new();
        }
        self.take_while(|letter| letter.is_alphanumeric() || letter == '_')
    }

    fn unexpected(&self, wanted: &str) -> String {
        match self.text[self.at..].chars().next() {
            Some(found) => format!("expected {wanted}, found {found:?}"),
            None => format!("expected {wanted}, but the input ends here"),
        }
    }

    fn arguments(&mut self) -> Result<Vec<(Option<String>, Value)>, String> {
        let mut arguments = Vec::new();
        loop {
            self.skip_blanks();
            let start = self.at;
            let word = self.word();
            let label = word.to_lowercase();
            let name = if !word.is_empty() && self.eat('=') {
                Some(word)
            } else if INPUT_LABELS.contains(&label.as_str()) {
                self.eat(':');
                continue;
            } else if start == self.text.len() || OUTPUT_LABELS.contains(&label.as_str()) {
                return Ok(arguments);
            } else {
                self.at = start;
                None
            };
            arguments.push((name, self.value(0)?));
            let _separated = self.eat(',') || self.eat(';');
        }
    }

    fn value(&mut self, depth: usize) -> Result<Value, String> {
        self.skip_blanks();
        match self.peek() {
            Some('[') => self.list(']', depth),
            Some('(') => self.list(')', depth),
            Some(quote @ ('"' | '\'')) => self.string(quote),
            Some('-' | '+' | '0'..='9') => self.number(),
            _ => self.keyword(depth),
        }
    }

    fn keyword(&mut self, depth: usize) -> Result<Value, String> {
        let start = self.at;
        let word = self.word();
        match word.as_str() {
            "true" | "True" => return Ok(Value::Bool(true)),
            "false" | "False" => return Ok(Value::Bool(false)),
            "null" | "None" => return Ok(Value::Null),
            "vec" if self.eat('!') => {
                self.skip_blanks();
                if self.peek() == Some('[') {
                    return self.list(']', depth);
                }
            }
            _ => {}
        }
        self.at = start;
        if word.is_empty() {
            return Err(self.unexpected("a value"));
        }
        Err(format!(
            "expected a value, found the word `{}` (strings need quotes)",
            shorten(&word, 20)
        ))
    }

    fn list(&mut self, close: char, depth: usize) -> Result<Value, String> {
        if depth == MAX_DEPTH {
            return Err(format!("lists are nested past {MAX_DEPTH} levels"));
        }
        self.advance();
        let mut items = Vec::new();
        loop {
            while let Some(number) = self.plain_integer_and_comma() {
                items.push(Value::Int(number));
            }
            if self.eat(close) {
                break;
            }
            items.push(self.value(depth + 1)?);
            if !self.eat(',') && self.peek() != Some(close) {
                return Err(self.unexpected(&format!("',' or '{close}'")));
            }
        }
        Ok(Value::List(items))
    }

    /// A quick way through the long lists that a program prints.
    fn plain_integer_and_comma(&mut self) -> Option<i64> {
        let rest = &self.text[self.at..];
        let rest = rest.strip_prefix(' ').unwrap_or(rest);
        let digits = rest.strip_prefix('-').unwrap_or(rest);
        let length = digits.bytes().take_while(u8::is_ascii_digit).count();
        let after = digits[length..].strip_prefix(',')?;
        if length > 1 && digits.starts_with('0') {
            return None;
        }
        let number = rest[..rest.len() - after.len() - 1].parse().ok()?;
        self.at = self.text.len() - after.len();
        Some(number)
    }

    fn number(&mut self) -> Result<Value, String> {
        let start = self.at;
        let token = self.take_while(|letter| letter.is_alphanumeric() || "+-._".contains(letter));
        let digits = token.trim_start_matches(['+', '-']);
        if digits.contains(['.', 'e'])
            && let Some(number) = token.parse().ok().filter(|number: &f64| number.is_finite())
        {
            return Ok(Value::Float(number));
        }
        let why = match token.parse() {
            // Otherwise 1,000 would silently be read as two numbers.
            Ok(_) if digits.len() > 1 && digits.starts_with('0') => "starts with a zero",
            Ok(number) => return Ok(Value::Int(number)),
            Err(_) => "is not a whole number of at most 64 bits",
        };
        self.at = start;
        Err(format!("`{}` {why}", shorten(&token, 24)))
    }

    fn string(&mut self, quote: char) -> Result<Value, String> {
        let start = self.at;
        let is_typographic = self.advance() != Some(quote);
        let mut text = String::new();
        loop {
            match self.advance() {
                Some(end) if end == quote || is_typographic && plain(end) == quote => break,
                Some('\\') => text.push(self.escape()?),
                Some(letter) if letter != '\n' => text.push(letter),
                _ => {
                    self.at = start;
                    return Err("this quote is never closed".into());
                }
            }
        }
        for suffix in [".to_string()", ".to_owned()", ".into()"] {
            if self.text[self.at..].starts_with(suffix) {
                self.at += suffix.len();
            }
        }
        Ok(Value::Text(text))
    }

    fn escape(&mut self) -> Result<char, String> {
        let escaped = match self.advance() {
            Some('n') => Some('\n'),
            Some('t') => Some('\t'),
            Some('r') => Some('\r'),
            Some('0') => Some('\0'),
            Some('x') => self.code_point(2),
            Some('u') => self.code_point(4),
            Some('U') => self.code_point(8),
            other => other.filter(char::is_ascii_punctuation),
        };
        escaped.ok_or_else(|| "this backslash escape is not known".into())
    }

    fn code_point(&mut self, digits: usize) -> Option<char> {
        let hex: String = (0..digits).filter_map(|_| self.advance()).collect();
        u32::from_str_radix(&hex, 16).ok().and_then(char::from_u32)
    }
}
