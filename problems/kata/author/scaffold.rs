//! The first draft of a new problem's files. It compiles, and each `TODO` in it fails a test.

use super::derived::pasted;
use super::parse::{self, Declaration, Function, aliased};
use crate::kata::problem::Kind;

/// Each file's path and text.
pub fn files(number: &str, slug: &str, signature: &str) -> Result<Vec<(String, String)>, String> {
    let number: u16 =
        number.parse().ok().filter(|number| (1..=9999).contains(number)).ok_or_else(|| {
            format!("`{number}` is not a problem's number; give one from 1 to 9999")
        })?;
    let is_word =
        |word: &str| !word.is_empty() && word.chars().all(|letter| letter.is_ascii_alphanumeric());
    let words: Vec<String> = slug.split(['-', '_', ' ']).map(str::to_lowercase).collect();
    if !words.iter().all(|word| is_word(word)) {
        return Err(format!(
            "`{slug}` is not a slug; copy it from LeetCode's URL, as in climbing-stairs"
        ));
    }
    let declaration = parse::declaration(signature)?;
    let module = format!("lc{number:04}_{}", words.join("_"));
    let title: Vec<String> =
        words.iter().map(|word| word[..1].to_uppercase() + &word[1..]).collect();
    let solution = solution(&declaration);
    let fill = |template: &str| {
        [
            ("{number}", number.to_string()),
            ("{title}", title.join(" ")),
            ("{slug}", words.join("-")),
            ("{module}", module.clone()),
            ("{signature}", declared(&declaration)),
            ("{limits}", vec!["any()"; argument_count(&declaration)].join(", ")),
            ("{solution}", pasted(&solution).into()),
        ]
        .iter()
        .fold(template.to_string(), |text, (mark, value)| text.replace(mark, value))
    };
    Ok(vec![
        (format!("problems/{module}/mod.rs"), fill(include_str!("drafts/mod.txt"))),
        (format!("problems/{module}/solution.rs"), solution.clone()),
        (format!("problems/{module}/mistakes.rs"), fill(include_str!("drafts/mistakes.txt"))),
        (format!("problems/{module}/trace.rs"), fill(include_str!("drafts/trace.txt"))),
        (format!("tests/cases/{module}.rs"), fill(include_str!("drafts/table.txt"))),
        (format!("notes/{module}.md"), fill(include_str!("drafts/note.txt"))),
    ])
}

fn argument_count(declaration: &Declaration) -> usize {
    if declaration.kind == Kind::Class { 1 } else { declaration.functions[0].parameters.len() }
}

fn head(function: &Function, receiver: Option<&str>) -> String {
    let parameters = function.parameters.iter().map(|(name, kind)| format!("{name}: {kind}"));
    let parameters: Vec<String> =
        receiver.map(String::from).into_iter().chain(parameters).collect();
    let output = function.output.as_ref().map_or(String::new(), |kind| format!(" -> {kind}"));
    format!("fn {}({}){output}", function.name, parameters.join(", "))
}

fn declared(Declaration { kind, class, functions }: &Declaration) -> String {
    let heads = functions.iter().map(|function| aliased(&head(function, None)));
    let keyword = match kind {
        Kind::Function | Kind::InPlace | Kind::Prefix => return heads.collect(),
        Kind::Class => "struct",
        Kind::RoundTrip => "round_trip",
    };
    format!(
        "{keyword} {class} {{\n{}    }}",
        heads.map(|head| format!("        {head};\n")).collect::<String>()
    )
}

fn solution(Declaration { kind, class, functions }: &Declaration) -> String {
    let mut methods = Vec::new();
    if *kind == Kind::RoundTrip {
        methods.push("    pub fn new() -> Self {\n        Self {}\n    }\n".to_string());
    }
    for function in functions {
        let head = match kind {
            Kind::Class if function.name == "new" => head(function, None) + " -> Self",
            Kind::Class => head(function, Some("&mut self")),
            Kind::RoundTrip => head(function, Some("&self")),
            Kind::Function | Kind::InPlace | Kind::Prefix => head(function, None),
        };
        let uses: String =
            function.parameters.iter().map(|(name, _)| format!(" {{{name}:?}}")).collect();
        methods.push(format!(
            "    pub {head} {{\n        todo!(\"{}{uses}\")\n    }}\n",
            function.name
        ));
    }
    let methods = methods.join("\n");
    let needs = [
        ("RefCell<ListNode>", "LinkedNode as ListNode"),
        ("Box<ListNode>", "ListNode"),
        ("<Node>", "Node"),
        ("", if class == "Solution" { "Solution" } else { "" }),
        ("<TreeNode>", "TreeNode"),
    ];
    let names: Vec<&str> = needs
        .iter()
        .filter(|(mark, name)| methods.contains(mark) && !name.is_empty())
        .map(|need| need.1)
        .collect();
    let parts = [
        match names[..] {
            [] => None,
            [only] => Some(format!("use super::{only};\n")),
            _ => Some(format!("use super::{{{}}};\n", names.join(", "))),
        },
        methods.contains("Rc<").then(|| "use std::cell::RefCell;\nuse std::rc::Rc;\n".into()),
        (class != "Solution").then(|| format!("pub struct {class} {{}}\n")),
        Some(format!("impl {class} {{\n{methods}}}\n")),
    ];
    parts.into_iter().flatten().collect::<Vec<_>>().join("\n")
}
