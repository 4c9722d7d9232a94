//! The one type that every input and answer is erased to.

use std::cmp::Ordering;
use std::fmt;
use std::hash::{Hash, Hasher};

use super::demand::Demand;

const TOLERANCE: f64 = 1e-5;

/// Lists, trees and graphs are all flat here, as in their text, so nothing recurses deeply.
#[derive(Clone, Debug, PartialEq)]
pub enum Value {
    Null,
    Int(i64),
    Float(f64),
    Bool(bool),
    Char(char),
    Text(String),
    List(Vec<Value>),
    /// An answer that breaks a demand of the statement, such as `a cycle`.
    Broken(Demand),
    /// A bare word: a method's name, or an answer of the wrong type as its language printed it.
    Other(String),
}

/// The arguments of one call.
pub type Args = Vec<Value>;

impl Value {
    pub fn as_int(&self) -> Option<i64> {
        if let Self::Int(number) = self { Some(*number) } else { None }
    }

    pub fn as_list(&self) -> Option<&[Value]> {
        if let Self::List(items) = self { Some(items) } else { None }
    }

    /// The rows of a non-empty list of lists.
    pub fn as_rows(&self) -> Option<Vec<&[Value]>> {
        self.as_list().filter(|rows| !rows.is_empty())?.iter().map(Self::as_list).collect()
    }

    /// Visits every value that is not a list, in reading order.
    pub fn each_scalar(&self, visit: &mut dyn FnMut(&Value)) {
        match self {
            Self::List(items) => items.iter().for_each(|item| item.each_scalar(visit)),
            scalar => visit(scalar),
        }
    }

    /// The items of a list, and none for anything else.
    pub fn items(&self) -> &[Value] {
        self.as_list().unwrap_or_default()
    }

    /// How many numbers and characters it holds. An empty item of a list counts as one.
    pub fn cells(&self) -> usize {
        let of_item = |item: &Self| item.cells().max(usize::from(!matches!(item, Self::Null)));
        match self {
            Self::List(items) => items.iter().map(of_item).sum(),
            Self::Text(text) => text.chars().count(),
            Self::Null => 0,
            _ => 1,
        }
    }

    /// Whether `got` equals this right answer, with LeetCode's tolerance on floats.
    pub fn is_matched_by(&self, got: &Self) -> bool {
        match (self, got) {
            (Self::Float(right), Self::Float(got)) => {
                (right - got).abs() <= TOLERANCE * right.abs().max(1.0)
            }
            (Self::Float(_), &Self::Int(got)) => self.is_matched_by(&Self::Float(got as f64)),
            (Self::List(right), Self::List(got)) => {
                right.len() == got.len() && right.iter().zip(got).all(|(a, b)| a.is_matched_by(b))
            }
            _ => self == got,
        }
    }

    /// An order for sorting values of one type.
    pub fn compare(&self, other: &Self) -> Ordering {
        match (self, other) {
            (Self::Int(a), Self::Int(b)) => a.cmp(b),
            (Self::Float(a), Self::Float(b)) => a.total_cmp(b),
            (Self::Text(a), Self::Text(b)) => a.cmp(b),
            (Self::List(a), Self::List(b)) => {
                let first = a.iter().zip(b).map(|(a, b)| a.compare(b)).find(|order| order.is_ne());
                first.unwrap_or(a.len().cmp(&b.len()))
            }
            _ => self.to_string().cmp(&other.to_string()),
        }
    }

    pub fn sort(&mut self) {
        if let Self::List(items) = self {
            items.sort_by(Self::compare);
        }
    }

    pub fn sort_each_item(&mut self) {
        if let Self::List(items) = self {
            items.iter_mut().for_each(Self::sort);
        }
    }
}

impl Eq for Value {}

impl Hash for Value {
    fn hash<H: Hasher>(&self, state: &mut H) {
        match self {
            Self::Int(number) => number.hash(state),
            Self::Char(letter) => letter.hash(state),
            Self::Text(text) | Self::Other(text) => text.hash(state),
            Self::List(items) => items.hash(state),
            _ => std::mem::discriminant(self).hash(state),
        }
    }
}

impl fmt::Display for Value {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Null => f.write_str("null"),
            Self::Int(number) => write!(f, "{number}"),
            Self::Float(number) => write!(f, "{number:?}"),
            Self::Bool(flag) => write!(f, "{flag}"),
            Self::Char(letter) => write_quoted(f, letter.encode_utf8(&mut [0; 4])),
            Self::Text(text) => write_quoted(f, text),
            Self::Broken(demand) => demand.fmt(f),
            Self::Other(text) => f.write_str(text),
            Self::List(items) => {
                f.write_str("[")?;
                for (index, item) in items.iter().enumerate() {
                    if index > 0 {
                        f.write_str(",")?;
                    }
                    item.fmt(f)?;
                }
                f.write_str("]")
            }
        }
    }
}

fn write_quoted(f: &mut fmt::Formatter<'_>, text: &str) -> fmt::Result {
    use fmt::Write;
    f.write_char('"')?;
    for letter in text.chars() {
        match letter {
            '"' | '\\' => write!(f, "\\{letter}")?,
            control if control.is_control() => write!(f, "\\u{:04x}", u32::from(control))?,
            plain => f.write_char(plain)?,
        }
    }
    f.write_char('"')
}
