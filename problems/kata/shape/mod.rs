//! The types that a problem may take and return, one file each: its text, its glue, how it shrinks
//! and how it is drawn.

pub mod calls;
pub mod chain;
pub mod glue;
pub mod graph;
pub mod list;
pub mod looped;
pub mod method;
pub mod random;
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
    pub kind: GlueKind,
    /// The node type as an attempt knows it.
    pub node: &'static str,
    /// The node type as `definition` and `source` know it.
    pub our_node: &'static str,
    pub definition: &'static str,
    pub source: &'static str,
    /// The function in `source` that makes an argument.
    pub build: &'static str,
    /// The function in `source` that reads an answer back.
    pub read_back: &'static str,
    /// Its fields, for the blank attempt.
    pub fields: &'static str,
}

#[derive(Clone, Copy, PartialEq)]
pub enum GlueKind {
    Chain,
    Looped,
    Graph,
    Tree,
    NodeOfTree,
    Random,
}

impl GlueKind {
    /// `glue/nodes.py` has the methods `read_<name>` and `write_<name>`.
    pub fn python_name(self) -> &'static str {
        match self {
            Self::Chain => "chain",
            Self::Looped => "looped",
            Self::Graph => "graph",
            Self::Tree => "tree",
            Self::NodeOfTree => "node",
            Self::Random => "random",
        }
    }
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

fn misfit(value: &Value, kind: &dyn Shape) -> String {
    format!(" is {}, but must be {}", shorten(&value.to_string(), 24), kind.in_words())
}

/// A list or a text without some of its items.
fn without(value: &Value, parts: &Range<usize>) -> Value {
    match value {
        Value::List(items) => {
            let before = &items[..parts.start.min(items.len())];
            let after = &items[parts.end.min(items.len())..];
            Value::List([before, after].concat())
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
