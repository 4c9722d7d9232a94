//! Fits a Rust attempt, as its author keeps it, to be included in another crate. Only code and
//! comments are blanked, and every line stays in its place.

use std::collections::HashSet;
use std::ops::Range;

use crate::kata::judge::lexer::{self, Part, code_alone, words};
use crate::kata::problem::Toolchain;

pub struct Body {
    pub text: String,
    /// Its `#![allow(…)]` attributes, which belong in the crate root.
    pub allowed: String,
}

impl Body {
    pub fn of(source: &str) -> Self {
        let code = code_alone(source, Toolchain::Rust);
        let mut text = source.to_string();
        let mut allowed = String::new();

        // `include!` refuses a leading `//!` or `#![…]`.
        let mut start = skip_spaces(&code, 0);
        while let Some(length) = inner_attribute_length(&code[start..]) {
            if code[start..].starts_with("#![allow") {
                allowed += &source[start..start + length];
            }
            start = skip_spaces(&code, start + length);
        }
        blank(&mut text, 0..start);
        for range in host_paths(&code) {
            blank(&mut text, range);
        }

        // LeetCode's class templates end in a doc comment, which needs an item after it.
        let parts = lexer::parts(&text, Toolchain::Rust);
        let mut letters = text.char_indices();
        let last =
            letters.rfind(|&(at, letter)| parts[at] != Part::Comment && !letter.is_whitespace());
        text.truncate(last.map_or(0, |(at, letter)| at + letter.len_utf8()));
        Self { text, allowed }
    }
}

fn skip_spaces(code: &str, from: usize) -> usize {
    code.len() - code[from..].trim_start().len()
}

/// A script's `#!` line counts as one.
fn inner_attribute_length(code: &str) -> Option<usize> {
    let closing = if code.strip_prefix("#!")?.starts_with('[') { ']' } else { '\n' };
    Some(code.find(closing)? + 1)
}

/// The top-level imports from the crate that the file was kept in, which bring it what LeetCode
/// gives, and the `super::` of `impl super::Solution`.
fn host_paths(code: &str) -> Vec<Range<usize>> {
    let mut own_modules = HashSet::new();
    for pair in words(code).windows(2) {
        if matches!(pair[0], "mod" | "enum") {
            own_modules.insert(pair[1]);
        }
    }
    let mut ranges = Vec::new();
    let mut start = 0;
    for line in code.split_inclusive('\n') {
        if imports_from_host(line, &own_modules) {
            let length = code[start..].find(';').map_or(line.len(), |at| at + 1);
            ranges.push(start..start + length);
        } else if line.starts_with("impl super::") {
            ranges.push(start + "impl ".len()..start + "impl super::".len());
        }
        start += line.len();
    }
    ranges
}

fn imports_from_host(line: &str, own_modules: &HashSet<&str>) -> bool {
    let path = line.trim_start_matches("pub ").strip_prefix("use ").unwrap_or_default();
    let Some(path) = path.strip_prefix("super::").or(path.strip_prefix("crate::")) else {
        return false;
    };
    path.split_once("::").is_none_or(|(first, _)| !own_modules.contains(first))
}

/// A byte becomes a space, so that the other ranges still hold.
fn blank(text: &mut String, range: Range<usize>) {
    let bytes = text[range.clone()].bytes();
    let spaces: String = bytes.map(|byte| if byte == b'\n' { '\n' } else { ' ' }).collect();
    text.replace_range(range, &spaces);
}

#[cfg(test)]
mod tests {
    use super::Body;

    #[test]
    fn what_looks_like_a_host_path_in_a_literal_is_kept() {
        let source = "const A: &str = \"\nuse super::a;\nimpl super::B /** c */\";";
        assert_eq!(Body::of(source).text, source);
    }

    #[test]
    fn what_cannot_be_included_goes_and_each_line_keeps_its_place() {
        let source = "//! 註\n#![allow(a)] #![deny(b)]\nuse crate::{\n  C,\n};\nimpl super::D {}\n\
                      /** e */\n/// f\n// g";
        let body = Body::of(source);
        let lines: Vec<String> = body.text.lines().map(|line| line.replace(' ', "")).collect();
        assert_eq!(lines, ["", "", "", "", "", "implD{}"]);
        assert_eq!(body.allowed, "#![allow(a)]");
    }
}
