//! Reads a Rust signature as LeetCode's editor shows it: one function, or a class's methods.

use crate::kata::problem::Kind;
use crate::kata::shape::glue::{chain::List, graph::Graph, looped::Link, tree::Tree};
use crate::kata::shape::{Declared, Type};

const MOST_PARAMETERS: usize = 6;
const EXAMPLE: &str = "'pub fn climb_stairs(n: i32) -> i32'";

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
    /// Each name and type, with no `self` and no `mut`.
    pub parameters: Vec<(String, String)>,
    pub output: Option<String>,
}

pub fn declaration(text: &str) -> Result<Declaration, String> {
    let code: Vec<&str> = text.lines().filter_map(|line| line.split("//").next()).collect();
    let code = code.join(" ");
    let mut words = code.split(|letter: char| !letter.is_alphanumeric() && letter != '_');
    let class = words
        .find(|word| matches!(*word, "impl" | "struct"))
        .and_then(|_| words.find(|word| !word.is_empty()));
    let mut functions: Vec<Function> =
        code.split("fn ").skip(1).map(function).collect::<Result<_, _>>()?;
    let is_borrowed = |(_, kind): &(String, String)| kind.starts_with("&mut ");
    let kind = match (class.unwrap_or("Solution"), functions.as_slice()) {
        (_, []) => {
            return Err(format!("the signature has no function; write it in quotes, as {EXAMPLE}"));
        }
        ("Solution", [only]) if only.parameters.first().is_some_and(is_borrowed) => Kind::InPlace,
        ("Solution", [_]) => Kind::Function,
        ("Codec", [new, _, _]) if new.name == "new" => Kind::RoundTrip,
        (class, [new, _, ..]) if new.name == "new" && class != "Solution" => Kind::Class,
        _ => {
            return Err(unsupported(
                "it must be one function, or a class other than Solution that starts with `fn new`",
            ));
        }
    };
    if kind == Kind::RoundTrip {
        functions.remove(0);
    }
    for Function { name, parameters, output } in &functions {
        let borrowed = parameters.iter().filter(|parameter| is_borrowed(parameter)).count();
        let fault = match kind {
            _ if borrowed > usize::from(kind == Kind::InPlace) => {
                "only a lone function's first argument may be `&mut`"
            }
            Kind::InPlace if output.is_some() => {
                "a function that changes its argument must return nothing"
            }
            Kind::Function | Kind::RoundTrip if output.is_none() => {
                "it must return a value, or take `&mut`"
            }
            Kind::Class => continue,
            _ if !(1..=MOST_PARAMETERS).contains(&parameters.len()) => {
                "it must have one to six arguments"
            }
            _ => continue,
        };
        return Err(unsupported(&format!("in {name}, {fault}")));
    }
    Ok(Declaration { kind, class: class.unwrap_or("Solution").into(), functions })
}

fn function(text: &str) -> Result<Function, String> {
    let malformed =
        || format!("cannot read `fn {}`; write it in quotes, as {EXAMPLE}", text.trim());
    let is_name = |name: &str| {
        name.starts_with(char::is_alphabetic)
            && name.chars().all(|letter| letter.is_ascii_alphanumeric() || letter == '_')
    };
    let (name, rest) =
        text.split_once('(').filter(|(name, _)| is_name(name.trim())).ok_or_else(malformed)?;
    let (list, rest) = rest
        .split(['{', ';', '}'])
        .next()
        .and_then(|rest| rest.rsplit_once(')'))
        .ok_or_else(malformed)?;
    let mut parameters = Vec::new();
    for parameter in
        list.split(',').map(str::trim).filter(|part| !part.is_empty() && !part.ends_with("self"))
    {
        let (name, kind) = parameter.split_once(':').ok_or_else(malformed)?;
        let name = Some(name.trim_start_matches("mut ").trim())
            .filter(|name| is_name(name))
            .ok_or_else(malformed)?;
        let kind = match kind.trim().strip_prefix("&mut ") {
            Some(borrowed) => format!("&mut {}", supported(borrowed)?),
            None => supported(kind)?,
        };
        parameters.push((name.into(), kind));
    }
    let output = rest.trim().strip_prefix("->").map(|kind| kind.trim().trim_end_matches(" pub"));
    let output = output.filter(|&kind| kind != "Self").map(supported).transpose()?;
    Ok(Function { name: name.trim().into(), parameters, output })
}

/// The type without its spaces.
fn supported(kind: &str) -> Result<String, String> {
    let kind: String = kind.split_whitespace().collect();
    let is_known =
        SCALARS.into_iter().chain(ALIASES.map(|alias| alias.0)).any(|known| known.rust() == kind);
    match kind.strip_prefix("Vec<").and_then(|rest| rest.strip_suffix('>')) {
        Some(item) => supported(item).map(|_| kind.clone()),
        None if is_known => Ok(kind),
        None => Err(unsupported(&format!("there is no shape for `{kind}`"))),
    }
}

/// The type as `problem!` writes it.
pub fn aliased(kind: &str) -> String {
    ALIASES.iter().fold(kind.into(), |kind, (known, alias)| kind.replace(&known.rust(), alias))
}

fn unsupported(why: &str) -> String {
    format!("this signature is not supported: {why}; see Shapes in notes/guide/adding-a-problem.md")
}
