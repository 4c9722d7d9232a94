//! The first draft of a new problem's files. It compiles, and each `TODO` in it is left to do.

use super::declaration::{Declaration, Function, aliased};
use super::{from_python, from_rust};
use crate::kata::note::key::{imports_for, pasted};
use crate::kata::problem::Kind;

pub struct Draft {
    /// Such as `lc0983`.
    pub id: String,
    /// Each file's path and text. The problem's `mod.rs` comes first.
    pub files: Vec<(String, String)>,
}

pub fn draft(number: &str, slug: &str, signature: &str) -> Result<Draft, String> {
    let Ok(number @ 1..=9999) = number.parse::<u16>() else {
        return Err(format!("`{number}` is not a problem's number; give one from 1 to 9999"));
    };
    let words: Vec<String> = slug.split(['-', '_', ' ']).map(str::to_lowercase).collect();
    if !words.iter().all(|word| is_plain_word(word)) {
        return Err(format!(
            "`{slug}` is not a slug; copy it from LeetCode's URL, as in climbing-stairs"
        ));
    }
    let declaration = if from_python::is_python(signature) {
        from_python::declaration(signature)?
    } else {
        from_rust::declaration(signature)?
    };
    let id = format!("lc{number:04}");
    let module = format!("{id}_{}", words.join("_"));
    let title: Vec<String> =
        words.iter().map(|word| word[..1].to_uppercase() + &word[1..]).collect();
    let solution = solution(&declaration);
    let blanks = [
        ("{number}", number.to_string()),
        ("{title}", title.join(" ")),
        ("{slug}", words.join("-")),
        ("{module}", module.clone()),
        ("{signature}", declared(&declaration)),
        ("{limits}", vec!["any()"; argument_count(&declaration)].join(", ")),
        ("{solution}", pasted(&solution).into()),
    ];
    let templates = [
        (format!("problems/{module}/mod.rs"), include_str!("drafts/mod.txt")),
        (format!("problems/{module}/mistakes.rs"), include_str!("drafts/mistakes.txt")),
        (format!("problems/{module}/trace.rs"), include_str!("drafts/trace.txt")),
        (format!("tests/cases/{module}.rs"), include_str!("drafts/table.txt")),
        (format!("notes/{module}.md"), include_str!("drafts/note.txt")),
    ];
    let mut files = Vec::new();
    for (path, template) in templates {
        let mut text = template.to_string();
        for (blank, value) in &blanks {
            text = text.replace(blank, value);
        }
        files.push((path, text));
    }
    files.insert(1, (format!("problems/{module}/solution.rs"), solution));
    Ok(Draft { id, files })
}

fn is_plain_word(word: &str) -> bool {
    !word.is_empty() && word.chars().all(|letter| letter.is_ascii_alphanumeric())
}

fn argument_count(declaration: &Declaration) -> usize {
    if declaration.kind == Kind::Class { 1 } else { declaration.functions[0].parameters.len() }
}

fn head(function: &Function, receiver: Option<&str>) -> String {
    let mut parameters = Vec::from_iter(receiver.map(String::from));
    for parameter in &function.parameters {
        let borrow = if parameter.is_borrowed { "&mut " } else { "" };
        parameters.push(format!("{}: {borrow}{}", parameter.name, parameter.kind));
    }
    let output = function.output.as_ref().map_or(String::new(), |kind| format!(" -> {kind}"));
    format!("fn {}({}){output}", function.name, parameters.join(", "))
}

/// The opening of `problem!`.
fn declared(Declaration { kind, class, functions }: &Declaration) -> String {
    let keyword = match kind {
        Kind::Class => "struct",
        Kind::RoundTrip => "round_trip",
        Kind::Function | Kind::InPlace | Kind::Prefix => {
            let head = aliased(&head(&functions[0], None));
            return match &functions[0].python_name {
                Some(name) => format!("{head},\n    python: {name:?}"),
                None => head,
            };
        }
    };
    let mut heads = String::new();
    for function in functions {
        heads += &format!("        {};\n", aliased(&head(function, None)));
    }
    format!("{keyword} {class} {{\n{heads}    }}")
}

fn solution(Declaration { kind, class, functions }: &Declaration) -> String {
    let mut methods = Vec::new();
    if *kind == Kind::RoundTrip {
        methods.push("    pub fn new() -> Self {\n        Self {}\n    }\n".to_string());
    }
    for function in functions {
        methods.push(unwritten_method(*kind, function));
    }
    let block = format!("impl {class} {{\n{}}}\n", methods.join("\n"));
    let mut parts = Vec::new();
    if let Some(imports) = imports_for(&block) {
        parts.push(format!("{imports}\n"));
    }
    if block.contains("Rc<") {
        parts.push("use std::cell::RefCell;\nuse std::rc::Rc;\n".into());
    }
    if class != "Solution" {
        parts.push(format!("pub struct {class} {{}}\n"));
    }
    parts.push(block);
    parts.join("\n")
}

fn unwritten_method(kind: Kind, function: &Function) -> String {
    let head = match kind {
        Kind::Class if function.name == "new" => head(function, None) + " -> Self",
        Kind::Class => head(function, Some("&mut self")),
        Kind::RoundTrip => head(function, Some("&self")),
        Kind::Function | Kind::InPlace | Kind::Prefix => head(function, None),
    };
    // Naming the parameters keeps the compiler from calling them unused.
    let mut message = function.name.clone();
    for parameter in &function.parameters {
        message += &format!(" {{{}:?}}", parameter.name);
    }
    format!("    pub {head} {{\n        todo!(\"{message}\")\n    }}\n")
}
