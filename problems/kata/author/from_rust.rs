//! Reads a Rust signature as LeetCode's editor shows it: one function, or a class's methods.

use super::declaration::{Declaration, EXAMPLES, Function, Parameter, is_name};

pub fn declaration(text: &str) -> Result<Declaration, String> {
    let code = without_comments(text);
    let mut words = code.split(|letter: char| !letter.is_alphanumeric() && letter != '_');
    let class = words
        .find(|word| matches!(*word, "impl" | "struct"))
        .and_then(|_| words.find(|word| !word.is_empty()));
    let mut functions = Vec::new();
    for text in code.split("fn ").skip(1) {
        let Some(function) = function(text) else {
            return Err(format!(
                "cannot read `fn {}`; write it in quotes, as {EXAMPLES}",
                text.trim()
            ));
        };
        functions.push(function);
    }
    Declaration::new(class.unwrap_or("Solution"), functions)
}

/// The text on one line. LeetCode's templates open and close with comments that hold code.
fn without_comments(text: &str) -> String {
    let mut outside = String::new();
    let mut rest = text;
    while let Some((before, comment)) = rest.split_once("/*") {
        outside += before;
        rest = comment.split_once("*/").map_or("", |(_, after)| after);
    }
    outside += rest;
    let lines: Vec<&str> = outside.lines().filter_map(|line| line.split("//").next()).collect();
    lines.join(" ")
}

/// `text` follows the word `fn`.
fn function(text: &str) -> Option<Function> {
    let (name, rest) = text.split_once('(')?;
    let name = Some(name.trim()).filter(|name| is_name(name))?;
    let (list, rest) = rest.split(['{', ';', '}']).next()?.rsplit_once(')')?;
    let mut parameters = Vec::new();
    for part in list.split(',').map(str::trim) {
        if !part.is_empty() && !part.ends_with("self") {
            parameters.push(parameter(part)?);
        }
    }
    let output = rest.trim().strip_prefix("->").map(|kind| kind.trim().trim_end_matches(" pub"));
    let output = output.filter(|&kind| kind != "Self").map(without_spaces);
    Some(Function { name: name.into(), python_name: None, parameters, output })
}

fn parameter(text: &str) -> Option<Parameter> {
    let (name, kind) = text.split_once(':')?;
    let name = Some(name.trim_start_matches("mut ").trim()).filter(|name| is_name(name))?;
    let borrowed = kind.trim().strip_prefix("&mut ");
    Some(Parameter {
        name: name.into(),
        kind: without_spaces(borrowed.unwrap_or(kind)),
        is_borrowed: borrowed.is_some(),
    })
}

fn without_spaces(kind: &str) -> String {
    kind.split_whitespace().collect()
}
