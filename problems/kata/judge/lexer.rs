//! Tells an attempt's code from its comments and its literals, so that the judge changes only code.

use crate::kata::problem::Toolchain;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Part {
    Code,
    Comment,
    /// A string or a character, with its quotes.
    Literal,
}

/// What each byte of the source belongs to.
pub fn parts(source: &str, toolchain: Toolchain) -> Vec<Part> {
    let bytes = source.as_bytes();
    let mut parts = Vec::with_capacity(bytes.len());
    let mut python = Python::default();
    while parts.len() < bytes.len() {
        let (before, rest) = bytes.split_at(parts.len());
        let (part, length) = match toolchain {
            Toolchain::Rust => next_in_rust(before, rest),
            Toolchain::Python => python.next(before, rest),
        };
        parts.resize(parts.len() + length.min(rest.len()), part);
    }
    parts
}

/// The source with its comments and literals blanked. Every byte and line stays in its place.
pub fn code_alone(source: &str, toolchain: Toolchain) -> String {
    let parts = parts(source, toolchain);
    let mut code = String::with_capacity(source.len());
    for (at, letter) in source.char_indices() {
        if parts[at] == Part::Code || letter == '\n' {
            code.push(letter);
        } else {
            code.extend(std::iter::repeat_n(' ', letter.len_utf8()));
        }
    }
    code
}

/// The names, keywords and numbers in `code`.
pub fn words(code: &str) -> Vec<&str> {
    let words = code.split(|letter: char| !letter.is_alphanumeric() && letter != '_');
    words.filter(|word| !word.is_empty()).collect()
}

/// Whether these words stand one after the other in `code`, as `fn two_sum` does.
pub fn has_words(code: &str, wanted: &[&str]) -> bool {
    words(code).windows(wanted.len()).any(|window| window == wanted)
}

fn line_length(rest: &[u8]) -> usize {
    rest.iter().take_while(|&&byte| byte != b'\n').count()
}

/// The letters just before a quote, such as the `r` of a raw string.
fn prefix(before: &[u8]) -> Vec<u8> {
    let letters = before.iter().rev().take_while(|byte| byte.is_ascii_alphanumeric()).count();
    before[before.len() - letters..].to_ascii_lowercase()
}

fn next_in_rust(before: &[u8], rest: &[u8]) -> (Part, usize) {
    match rest {
        [b'/', b'/', ..] => (Part::Comment, line_length(rest)),
        [b'/', b'*', ..] => (Part::Comment, block_comment_length(rest)),
        [b'"' | b'#', ..] if matches!(&prefix(before)[..], b"r" | b"br" | b"cr") => {
            raw_string_length(rest).map_or((Part::Code, 1), |length| (Part::Literal, length))
        }
        [b'"', ..] | [b'\'', b'\\', ..] => (Part::Literal, quoted_length(rest)),
        [b'\'', first, ..] => {
            // With no quote after one character, it is a lifetime or a label.
            let width = (first.leading_ones() as usize).max(1);
            if rest.get(1 + width) == Some(&b'\'') {
                (Part::Literal, width + 2)
            } else {
                (Part::Code, 1)
            }
        }
        _ => (Part::Code, 1),
    }
}

/// Rust's block comments nest.
fn block_comment_length(rest: &[u8]) -> usize {
    let mut depth = 1;
    let mut at = 2;
    while depth > 0 && at < rest.len() {
        if rest[at..].starts_with(b"/*") {
            depth += 1;
            at += 2;
        } else if rest[at..].starts_with(b"*/") {
            depth -= 1;
            at += 2;
        } else {
            at += 1;
        }
    }
    at
}

fn quoted_length(rest: &[u8]) -> usize {
    let mut at = 1;
    while at < rest.len() && rest[at] != rest[0] {
        at += if rest[at] == b'\\' { 2 } else { 1 };
    }
    at + 1
}

/// `None` for a raw name, such as `r#type`.
fn raw_string_length(rest: &[u8]) -> Option<usize> {
    let hashes = rest.iter().take_while(|&&byte| byte == b'#').count();
    let text = rest[hashes..].strip_prefix(b"\"")?;
    let closing = [b"\"", &rest[..hashes]].concat();
    let length = text.windows(closing.len()).position(|window| window == closing);
    Some(length.unwrap_or(text.len()) + 2 * closing.len())
}

/// What is open at a place in Python source, where an f-string holds code and that holds strings.
#[derive(Default)]
struct Python {
    open: Vec<Open>,
}

#[derive(Clone, Copy)]
enum Open {
    Text {
        quote: &'static [u8],
        has_fields: bool,
    },
    /// The code between the braces of an f-string.
    Field,
    /// A bracket within such code.
    Bracket,
    /// What follows the colon in a field.
    Format,
}

impl Python {
    fn next(&mut self, before: &[u8], rest: &[u8]) -> (Part, usize) {
        match self.open.last() {
            Some(&Open::Text { quote, has_fields }) => {
                (Part::Literal, self.next_in_text(rest, quote, has_fields))
            }
            Some(Open::Format) => {
                match rest[0] {
                    b'{' => self.open.push(Open::Field),
                    b'}' | b'\n' => self.close(),
                    _ => {}
                }
                (Part::Literal, 1)
            }
            _ => self.next_in_code(before, rest),
        }
    }

    fn next_in_text(&mut self, rest: &[u8], quote: &[u8], has_fields: bool) -> usize {
        if rest.starts_with(quote) || quote.len() == 1 && rest[0] == b'\n' {
            self.close();
            return quote.len();
        }
        match rest {
            [b'\\', b'{', ..] => 1,
            [b'\\', ..] | [b'{', b'{', ..] => 2,
            [b'{', ..] if has_fields => {
                self.open.push(Open::Field);
                1
            }
            _ => 1,
        }
    }

    fn next_in_code(&mut self, before: &[u8], rest: &[u8]) -> (Part, usize) {
        const QUOTES: [&[u8]; 4] = [b"\"\"\"", b"'''", b"\"", b"'"];
        if let Some(quote) = QUOTES.into_iter().find(|quote| rest.starts_with(quote)) {
            let has_fields = matches!(&prefix(before)[..], b"f" | b"rf" | b"fr" | b"t");
            self.open.push(Open::Text { quote, has_fields });
            return (Part::Literal, quote.len());
        }
        match (self.open.last(), rest[0]) {
            (None, b'#') => return (Part::Comment, line_length(rest)),
            (Some(_), b'(' | b'[' | b'{') => self.open.push(Open::Bracket),
            (Some(Open::Bracket), b')' | b']' | b'}') => self.close(),
            (Some(Open::Field), b'}') => {
                self.close();
                return (Part::Literal, 1);
            }
            (Some(Open::Field), b':') => {
                self.close();
                self.open.push(Open::Format);
                return (Part::Literal, 1);
            }
            _ => {}
        }
        (Part::Code, 1)
    }

    fn close(&mut self) {
        self.open.pop();
    }
}

#[cfg(test)]
mod tests {
    use super::{Toolchain, code_alone};

    fn code_words(source: &str, toolchain: Toolchain) -> String {
        let code = code_alone(source, toolchain);
        assert_eq!(code.len(), source.len());
        code.split_whitespace().collect::<Vec<_>>().join(" ")
    }

    #[test]
    fn rust_has_raw_strings_lifetimes_and_nested_comments() {
        for (source, code) in [
            (r##"a "x\"//" b r#"x"x"# c br"\" d"##, "a b r c br d"),
            (r#"a '"' b '\'' c '界' d &'e f<'g>"#, "a b c d &'e f<'g>"),
            ("a /* x /* ' */ x */ b // it's\nr#type \"open", "a b r#type"),
        ] {
            assert_eq!(code_words(source, Toolchain::Rust), code);
        }
    }

    #[test]
    fn python_has_long_strings_and_code_within_strings() {
        for (source, code) in [
            ("a '#\\'' b # it's\nc \"\"\"x\n\"x\" \"\"\" d", "a b c d"),
            (r#"f"x{{x}}{a[1:]:x>{b}}x{"x".c}" d"#, "f a[1:] b .c d"),
            ("a 'open\nb '{x' c", "a b c"),
        ] {
            assert_eq!(code_words(source, Toolchain::Python), code);
        }
    }
}
