//! Inputs and answers, in LeetCode's text form.

mod convert;
mod parse;

use std::fmt;

pub use convert::{Arguments, Data};
pub use parse::{MAX_INPUT_BYTES, parse};

use super::text::shorten;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Value {
    Int(i64),
    Bool(bool),
    Char(char),
    Text(String),
    List(Vec<Value>),
    /// An answer of no LeetCode type, such as `inf` or `None`, as its language printed it.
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

    /// How many numbers and characters it holds.
    pub fn cells(&self) -> usize {
        match self {
            Self::List(items) => items.iter().map(Self::cells).sum(),
            Self::Text(text) => text.chars().count(),
            _ => 1,
        }
    }
}

/// How much work an input stands for. A bare number counts in full, as it is usually a length.
pub fn size(args: &[Value]) -> usize {
    let of_argument = |value: &Value| match value {
        Value::Int(number) => usize::try_from(number.unsigned_abs()).unwrap_or(usize::MAX),
        other => other.cells(),
    };
    args.iter().map(of_argument).fold(0, usize::saturating_add)
}

impl fmt::Display for Value {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Int(number) => write!(f, "{number}"),
            Self::Bool(flag) => write!(f, "{flag}"),
            Self::Char(letter) => write_quoted(f, letter.encode_utf8(&mut [0; 4])),
            Self::Text(text) => write_quoted(f, text),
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

/// The type of an argument or of an answer.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Type {
    Int,
    Long,
    Bool,
    Char,
    Text,
    List(&'static Type),
}

impl Type {
    /// Fits a parsed value to this type. The error continues the value's name: `[1][2] is …`.
    pub fn fit(self, value: Value) -> Result<Value, String> {
        match (self, value) {
            (Self::Int, Value::Int(number)) if i32::try_from(number).is_err() => {
                Err(format!(" is {number}, but must fit a 32-bit integer"))
            }
            (Self::Int | Self::Long, value @ Value::Int(_))
            | (Self::Bool, value @ Value::Bool(_))
            | (Self::Text, value @ Value::Text(_)) => Ok(value),
            (Self::Char, Value::Text(text)) if text.chars().count() == 1 => {
                Ok(text.chars().next().map_or(Value::Text(text), Value::Char))
            }
            // A shell eats the quotes of an unquoted [["1","0"]].
            (Self::Char, Value::Int(digit @ 0..=9)) => Ok(Value::Char((b'0' + digit as u8).into())),
            (Self::List(inner), Value::List(items)) => {
                let fit_item = |(at, item)| inner.fit(item).map_err(|why| format!("[{at}]{why}"));
                let items: Result<_, _> = items.into_iter().enumerate().map(fit_item).collect();
                items.map(Value::List)
            }
            (_, value) => {
                let shown = shorten(&value.to_string(), 24);
                Err(format!(" is {shown}, but must be {}", self.in_words()))
            }
        }
    }

    pub fn in_words(self) -> &'static str {
        match self {
            Self::Int | Self::Long => "an integer",
            Self::Bool => "true or false",
            Self::Char => "one character in quotes",
            Self::Text => "a string in quotes",
            Self::List(Self::List(_)) => "a list of lists",
            Self::List(_) => "a list",
        }
    }
}
