//! The types that a problem may take and return, one file each: its text, its glue, how it shrinks
//! and how it is drawn.

pub mod calls;
pub mod chain;
pub mod glue;
pub mod graph;
pub mod list;
pub mod looped;
pub mod scalar;
pub mod tree;

use std::ops::Range;

use super::text::shorten;
use super::value::{Data, Value};

pub type Type = &'static dyn Shape;

pub trait Shape: Sync {
    fn rust(&self) -> String;

    fn python(&self) -> String;

    /// Such as "an integer".
    fn in_words(&self) -> &'static str;

    /// Fits a value to this type. The error continues the value's name: `[1][2] is …`.
    fn fit(&self, value: Value) -> Result<Value, String>;

    /// For a type whose text is two values: their names, given the name of the parameter.
    fn parts(&self, _parameter: &str) -> Option<[String; 2]> {
        None
    }

    /// Makes one value of those two.
    fn pack(&self, parts: [Value; 2]) -> Result<Value, String> {
        Ok(Value::List(parts.into()))
    }

    fn unpack(&self, value: &Value) -> Vec<Value> {
        value.items().to_vec()
    }

    /// Puts an answer in the one form in which equal answers compare equal, if it has several.
    fn canonical(&self, _answer: &Value) -> Option<Value> {
        None
    }

    /// The type of a `Vec`'s items.
    fn item(&self) -> Option<Type> {
        None
    }

    /// For a type made of nodes.
    fn glue(&self) -> Option<&'static Glue> {
        None
    }

    /// The ways in which a value can lose parts, each as the number of parts.
    fn axes(&self, _value: &Value) -> Vec<usize> {
        Vec::new()
    }

    /// The value without some of its parts along one of those axes.
    fn cut(&self, value: &Value, _axis: usize, _parts: Range<usize>) -> Value {
        value.clone()
    }

    /// A few lines for the failure screen, or none where the text says it all.
    fn draw(&self, _value: &Value) -> Vec<String> {
        Vec::new()
    }
}

/// What an attempt needs in order to take and return a type made of nodes.
pub struct Glue {
    /// In Python, `read_<name>` and `write_<name>` in `glue/nodes.py`.
    pub name: &'static str,
    /// The node type as an attempt knows it, and as `source` does.
    pub node: [&'static str; 2],
    pub definition: &'static str,
    pub source: &'static str,
    /// The functions in `source` that make an argument, and that read an answer back.
    pub functions: [&'static str; 2],
    /// Its fields, for the blank attempt.
    pub fields: &'static str,
}

/// A type that may stand in a problem's signature.
#[diagnostic::on_unimplemented(
    message = "`{Self}` is not supported in a kata's signature",
    note = "notes/guide/adding-a-problem.md lists the shapes, and says how to add one"
)]
pub trait Declared: Data {
    const TYPE: Type;
}

/// The glue of a type, or of the items of a `Vec` at any depth.
pub fn glue_within(kind: Type) -> Option<&'static Glue> {
    kind.glue().or_else(|| glue_within(kind.item()?))
}

/// Why an answer that [`Value::Broken`] holds is wrong.
pub fn demand(broken: &str) -> &'static str {
    match broken {
        "a cycle" => "following its pointers never ends: a node points back at an earlier one",
        "shared nodes" => "the copy must be made of new nodes, but it holds one of the original's",
        "rewritten values" => "the nodes must be relinked, but a node's value was changed",
        "a new node" => "the answer must be a node of the tree itself, not a copy",
        "a node copied twice" => "each node must have one copy, but two hold the same value",
        "an unnumbered node" => "the nodes are numbered from 1, but one of the copy's is not",
        "another node's copy" => "the answer must be the copy of the node that was given",
        _ => "it is not made of the nodes that the statement describes",
    }
}

fn misfit(value: &Value, kind: &dyn Shape) -> String {
    format!(" is {}, but must be {}", shorten(&value.to_string(), 24), kind.in_words())
}

/// A list or a text without some of its items.
fn without(value: &Value, parts: &Range<usize>) -> Value {
    match value {
        Value::List(items) => {
            let end = |at: usize| at.min(items.len());
            Value::List([&items[..end(parts.start)], &items[end(parts.end)..]].concat())
        }
        Value::Text(text) => {
            let kept = text.chars().enumerate().filter(|(at, _)| !parts.contains(at));
            Value::Text(kept.map(|(_, letter)| letter).collect())
        }
        other => other.clone(),
    }
}

fn length(value: &Value) -> usize {
    if let Value::Text(_) = value { value.cells() } else { value.items().len() }
}
