//! The tokens of the functions that the judge's call can reach. A learner's own tests, and a brute
//! force that is kept for comparison, are not part of their answer.

use super::tokens::{Token, is_name, nesting, tokens};
use crate::kata::judge::Attempt;
use crate::kata::judge::dialect::Dialect;
use crate::kata::problem::{Signature, Toolchain};

pub struct LiveCode {
    tokens: Vec<Token>,
    /// The functions, classes and variables that the attempt itself defines.
    own_names: Vec<String>,
    /// The names in the header of the method that the judge calls.
    pub parameters: Vec<String>,
}

impl LiveCode {
    pub fn of(signature: &Signature, attempt: &Attempt) -> Self {
        let dialect = Dialect::of(signature, attempt);
        let all = tokens(&attempt.code_alone());
        let mut waiting = functions(&all, attempt.toolchain == Toolchain::Python);
        let mut called: Vec<String> =
            signature.methods.iter().map(|method| dialect.method(method)).collect();
        let entry = waiting.iter().find(|function| function[1].text == called[0]);
        let parameters = entry.map_or(Vec::new(), |function| names_in(bracketed(function, 2)));

        let mut live = Vec::new();
        while let Some(at) = waiting.iter().position(|function| is_called(function, &called)) {
            let function = waiting.remove(at);
            called.extend(names_in(function));
            live.extend_from_slice(function);
        }
        live.sort_by_key(|token| token.line);
        Self { tokens: live, own_names: defined_names(&all), parameters }
    }

    pub fn places(&self) -> std::ops::Range<usize> {
        0..self.tokens.len()
    }

    /// The token at a place, or nothing past the end.
    pub fn text(&self, at: usize) -> &str {
        self.tokens.get(at).map_or("", |token| &token.text)
    }

    pub fn before(&self, at: usize, distance: usize) -> &str {
        at.checked_sub(distance).map_or("", |at| self.text(at))
    }

    pub fn line(&self, at: usize) -> usize {
        self.tokens[at].line
    }

    /// What stands between the bracket at a place and its partner.
    pub fn inside(&self, at: usize) -> Vec<&str> {
        bracketed(&self.tokens, at).iter().map(|token| token.text.as_str()).collect()
    }

    pub fn places_of(&self, wanted: &[&str]) -> Vec<usize> {
        let mut places: Vec<usize> = self.places().collect();
        places.retain(|&start| (start..).zip(wanted).all(|(at, &text)| self.text(at) == text));
        places
    }

    pub fn lines_with(&self, wanted: &[&str]) -> Vec<usize> {
        self.places_of(wanted).into_iter().map(|at| self.line(at)).collect()
    }

    /// Whether the name at a place is a library's, and not one that the attempt defines.
    pub fn is_from_a_library(&self, at: usize) -> bool {
        let owner = self.before(at, 2);
        let has_another_owner = matches!(self.before(at, 1), "." | "::")
            && !matches!(owner, "self" | "Self" | "cls" | "Solution");
        has_another_owner || !self.own_names.iter().any(|name| name == self.text(at))
    }
}

/// The outermost functions, each from its `def` or `fn` on.
fn functions(tokens: &[Token], is_python: bool) -> Vec<&[Token]> {
    let keyword = if is_python { "def" } else { "fn" };
    let mut functions = Vec::new();
    let mut rest = tokens;
    while let Some(start) =
        rest.windows(2).position(|pair| pair[0].text == keyword && is_name(&pair[1].text))
    {
        rest = &rest[start..];
        let length = if is_python { python_length(rest) } else { rust_length(rest) };
        functions.push(&rest[..length]);
        rest = &rest[length..];
    }
    functions
}

fn python_length(tokens: &[Token]) -> usize {
    let own_indent = tokens[0].indent.unwrap_or(0);
    let mut depth = 0;
    for (at, token) in tokens.iter().enumerate().skip(1) {
        if depth == 0 && token.indent.is_some_and(|indent| indent <= own_indent) {
            return at.max(2);
        }
        depth += nesting(&token.text);
    }
    tokens.len()
}

fn rust_length(tokens: &[Token]) -> usize {
    let mut depth = 0;
    for (at, token) in tokens.iter().enumerate() {
        depth += nesting(&token.text);
        if depth == 0 && matches!(token.text.as_str(), "}" | ";") {
            return at + 1;
        }
    }
    tokens.len()
}

/// Python calls its special methods without naming them.
fn is_called(function: &[Token], called: &[String]) -> bool {
    let name = &function[1].text;
    name.starts_with("__") && name.ends_with("__") || called.contains(name)
}

fn bracketed(tokens: &[Token], opening: usize) -> &[Token] {
    let mut depth = 0;
    for (at, token) in tokens.iter().enumerate().skip(opening) {
        depth += nesting(&token.text);
        if depth <= 0 {
            return &tokens[(opening + 1).min(at)..at];
        }
    }
    &[]
}

fn names_in(tokens: &[Token]) -> Vec<String> {
    tokens.iter().filter(|token| is_name(&token.text)).map(|token| token.text.clone()).collect()
}

fn defined_names(tokens: &[Token]) -> Vec<String> {
    let mut names = Vec::new();
    for pair in tokens.windows(2) {
        if matches!(pair[0].text.as_str(), "def" | "fn" | "class" | "struct" | "let" | "mut") {
            names.push(pair[1].text.clone());
        } else if pair[1].text == "=" {
            names.push(pair[0].text.clone());
        }
    }
    names
}
