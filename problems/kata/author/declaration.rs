//! The signature that `kata new` was given, in Rust's types, and whether a problem can have it.

use crate::kata::problem::Kind;
use crate::kata::shape::glue::{chain::List, graph::Graph, looped::Link, tree::Tree};
use crate::kata::shape::{Declared, Type};

const MOST_PARAMETERS: usize = 6;
pub const EXAMPLES: &str =
    "'pub fn climb_stairs(n: i32) -> i32' or 'def climbStairs(self, n: int) -> int:'";

const SCALARS: [Type; 7] =
    [i32::TYPE, i64::TYPE, u32::TYPE, f64::TYPE, bool::TYPE, char::TYPE, String::TYPE];
const ALIASES: [(Type, &str); 4] =
    [(List::TYPE, "List"), (Link::TYPE, "Link"), (Tree::TYPE, "Tree"), (Graph::TYPE, "Graph")];

pub struct Declaration {
    pub kind: Kind,
    pub class: String,
    pub functions: Vec<Function>,
}

pub struct Function {
    pub name: String,
    /// Its name in Python, where that is not the Rust name in camel case.
    pub python_name: Option<String>,
    pub parameters: Vec<Parameter>,
    pub output: Option<String>,
}

pub struct Parameter {
    pub name: String,
    /// Its type, without any `&mut`.
    pub kind: String,
    pub is_borrowed: bool,
}

impl Declaration {
    pub fn new(class: &str, mut functions: Vec<Function>) -> Result<Self, String> {
        let kind = kind_of_call(class, &functions)?;
        if kind == Kind::RoundTrip {
            functions.retain(|function| function.name != "new");
        }
        for function in &functions {
            if let Some(fault) = function.fault(kind) {
                return Err(unsupported(&format!("in {}, {fault}", function.name)));
            }
            let parameters = function.parameters.iter().map(|parameter| &parameter.kind);
            for kind in parameters.chain(&function.output) {
                has_a_shape(kind)?;
            }
        }
        Ok(Self { kind, class: class.into(), functions })
    }
}

fn kind_of_call(class: &str, functions: &[Function]) -> Result<Kind, String> {
    let others = functions.iter().filter(|function| function.name != "new").count();
    match (class, functions) {
        (_, []) => Err(format!("the signature has no function; write it in quotes, as {EXAMPLES}")),
        ("Solution", [only]) => {
            let changes_first = only.parameters.first().is_some_and(|first| first.is_borrowed);
            Ok(match (changes_first, &only.output) {
                (false, _) => Kind::Function,
                (true, None) => Kind::InPlace,
                (true, Some(_)) => Kind::Prefix,
            })
        }
        ("Codec", _) if others == 2 => Ok(Kind::RoundTrip),
        (_, [first, _, ..]) if first.name == "new" && class != "Solution" => Ok(Kind::Class),
        _ => Err(unsupported(
            "it must be one function, or a class other than Solution that starts with its constructor",
        )),
    }
}

impl Function {
    fn fault(&self, kind: Kind) -> Option<&'static str> {
        let borrows = self.parameters.iter().any(|parameter| parameter.is_borrowed);
        if borrows && !kind.changes_its_argument() {
            return Some("an argument may be `&mut` only in a lone function whose first one is");
        }
        match kind {
            Kind::Class => None,
            _ if !(1..=MOST_PARAMETERS).contains(&self.parameters.len()) => {
                Some("it must have one to six arguments")
            }
            Kind::Function | Kind::RoundTrip if self.output.is_none() => {
                Some("it must return a value, or take `&mut`")
            }
            Kind::Prefix if !self.returns_a_length() => Some(
                "a function that changes its argument must return nothing, or a list's new length",
            ),
            _ => None,
        }
    }

    fn returns_a_length(&self) -> bool {
        self.output.as_deref() == Some("i32") && self.parameters[0].kind.starts_with("Vec<")
    }
}

fn has_a_shape(kind: &str) -> Result<(), String> {
    if let Some(item) = kind.strip_prefix("Vec<").and_then(|rest| rest.strip_suffix('>')) {
        return has_a_shape(item);
    }
    let mut known = SCALARS.into_iter().chain(ALIASES.map(|(known, _)| known));
    if known.any(|known| known.rust() == kind) {
        return Ok(());
    }
    Err(unsupported(&format!("there is no shape for `{kind}`")))
}

/// The types in some Rust, as `problem!` writes them.
pub fn aliased(rust: &str) -> String {
    let mut aliased = rust.to_string();
    for (known, alias) in ALIASES {
        aliased = aliased.replace(&known.rust(), alias);
    }
    aliased
}

pub fn is_name(word: &str) -> bool {
    word.starts_with(|first: char| first.is_ascii_alphabetic() || first == '_')
        && word.chars().all(|letter| letter.is_ascii_alphanumeric() || letter == '_')
}

pub fn unsupported(why: &str) -> String {
    format!("this signature is not supported: {why}; see Shapes in notes/guide/adding-a-problem.md")
}
