//! Reads a Python signature as LeetCode's editor shows it, into the Rust that LeetCode would show.

use super::declaration::{Declaration, EXAMPLES, Function, Parameter, is_name, unsupported};
use crate::kata::shape::Declared;
use crate::kata::shape::glue::{chain::List, graph::Graph, tree::Tree};
use crate::kata::shape::method::camel_case;

/// The names that Python allows and Rust does not.
const RUST_KEYWORDS: [&str; 16] = [
    "box", "const", "enum", "final", "fn", "gen", "loop", "match", "mod", "move", "pub", "ref",
    "static", "trait", "type", "use",
];

pub fn is_python(text: &str) -> bool {
    text.split_whitespace().any(|word| word == "def") && !text.contains("fn ")
}

pub fn declaration(text: &str) -> Result<Declaration, String> {
    let code = without_comments(text);
    let class = code.rsplit_once("class ").and_then(|(_, rest)| rest.split([':', '(']).next());
    let class = class.map_or("Solution", str::trim);
    if !is_name(class) {
        return Err(format!("`{class}` is not the name of a class; write it as {EXAMPLES}"));
    }
    let mut functions = Vec::new();
    for text in code.split("def ").skip(1) {
        functions.push(function(text)?);
    }
    // A lone method that returns nothing must change its first argument.
    if let [only] = &mut functions[..]
        && only.output.is_none()
        && let Some(first) = only.parameters.first_mut()
    {
        first.is_borrowed = true;
    }
    Declaration::new(class, functions)
}

fn without_comments(text: &str) -> String {
    let outside_docstrings: String = text.split("\"\"\"").step_by(2).collect();
    let lines = outside_docstrings.lines().filter_map(|line| line.split('#').next());
    lines.collect::<Vec<_>>().join(" ")
}

/// `text` follows the word `def`.
fn function(text: &str) -> Result<Function, String> {
    let malformed = format!(
        "cannot read `def {}`; copy it from LeetCode's Python3, with its types, as in {EXAMPLES}",
        text.trim()
    );
    let (name, rest) = text.split_once('(').ok_or(&malformed)?;
    let (list, rest) = rest.split_once(')').ok_or(&malformed)?;
    let name = Some(name.trim()).filter(|name| is_name(name)).ok_or(&malformed)?;
    let mut parameters = Vec::new();
    for part in list.split(',').map(str::trim).filter(|part| !matches!(*part, "" | "self")) {
        let (name, kind) = part.split_once(':').ok_or(&malformed)?;
        let name = Some(name.trim()).filter(|name| is_name(name)).ok_or(&malformed)?;
        parameters.push(Parameter {
            name: snake_case(name),
            kind: rust_type(kind)?,
            is_borrowed: false,
        });
    }
    let output = match rest.trim().strip_prefix("->") {
        Some(rest) => rest.split(':').next().unwrap_or_default().trim(),
        None if name == "__init__" => "None",
        None => return Err(malformed),
    };
    let output = if output == "None" { None } else { Some(rust_type(output)?) };
    if name == "__init__" {
        return Ok(Function { name: "new".into(), python_name: None, parameters, output });
    }
    let rust_name = snake_case(name);
    let python_name = Some(name.to_string()).filter(|name| *name != camel_case(&rust_name));
    Ok(Function { name: rust_name, python_name, parameters, output })
}

fn rust_type(python: &str) -> Result<String, String> {
    let python = python.trim().trim_matches(['\'', '"']).trim_end_matches("| None").trim();
    if let Some((outer, inner)) = python.strip_suffix(']').and_then(|rest| rest.split_once('[')) {
        match outer {
            "List" | "list" => return Ok(format!("Vec<{}>", rust_type(inner)?)),
            "Optional" if inner.contains("Node") => return rust_type(inner),
            _ => {}
        }
    }
    let kind = match python {
        "int" => i32::TYPE,
        "float" => f64::TYPE,
        "bool" => bool::TYPE,
        "str" => String::TYPE,
        "ListNode" => List::TYPE,
        "TreeNode" => Tree::TYPE,
        "Node" => Graph::TYPE,
        _ => return Err(unsupported(&format!("there is no shape for `{python}`"))),
    };
    Ok(kind.rust())
}

/// `lengthOfLIS` is `length_of_lis`, and `isNStraightHand` is `is_n_straight_hand`.
fn snake_case(camel: &str) -> String {
    let letters: Vec<char> = camel.chars().collect();
    let mut snake = String::new();
    for (at, letter) in letters.iter().enumerate() {
        if at > 0 && letter.is_ascii_uppercase() {
            let follows_a_word = !letters[at - 1].is_ascii_uppercase();
            let starts_a_word = letters.get(at + 1).is_some_and(char::is_ascii_lowercase);
            if follows_a_word || starts_a_word {
                snake.push('_');
            }
        }
        snake.push(letter.to_ascii_lowercase());
    }
    if RUST_KEYWORDS.contains(&snake.as_str()) {
        snake.push('_');
    }
    snake
}
