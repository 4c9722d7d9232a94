//! Numbers, booleans, characters and strings.

use std::ops::Range;

use super::{Declared, Shape, Type, length, misfit, without};
use crate::kata::value::Value;

#[derive(Clone, Copy, PartialEq)]
pub enum Scalar {
    Int,
    Unsigned,
    Long,
    Float,
    Bool,
    Char,
    Text,
}

macro_rules! declare {
    ($($rust:ty: $kind:ident),+) => {$(
        impl Declared for $rust {
            const TYPE: Type = &Scalar::$kind;
        }
    )+};
}

declare!(i32: Int, u32: Unsigned, i64: Long, f64: Float, bool: Bool, char: Char, String: Text);

impl Scalar {
    /// In Rust, in Python and in words.
    fn names(self) -> [&'static str; 3] {
        match self {
            Self::Int => ["i32", "int", "an integer"],
            Self::Unsigned => ["u32", "int", "an integer"],
            Self::Long => ["i64", "int", "an integer"],
            Self::Float => ["f64", "float", "a number"],
            Self::Bool => ["bool", "bool", "true or false"],
            Self::Char => ["char", "str", "one character in quotes"],
            Self::Text => ["String", "str", "a string in quotes"],
        }
    }
}

impl Shape for Scalar {
    fn rust(&self) -> String {
        self.names()[0].into()
    }

    fn python(&self) -> String {
        self.names()[1].into()
    }

    fn in_words(&self) -> &'static str {
        self.names()[2]
    }

    fn fit(&self, value: Value) -> Result<Value, String> {
        match (self, value) {
            (Self::Int, Value::Int(number)) if i32::try_from(number).is_err() => {
                Err(format!(" is {number}, but must fit a 32-bit integer"))
            }
            (Self::Unsigned, Value::Int(number)) if u32::try_from(number).is_err() => {
                Err(format!(" is {number}, but must fit an unsigned 32-bit integer"))
            }
            (Self::Int | Self::Unsigned | Self::Long, value @ Value::Int(_))
            | (Self::Float, value @ Value::Float(_))
            | (Self::Bool, value @ Value::Bool(_))
            | (Self::Char, value @ Value::Char(_))
            | (Self::Text, value @ Value::Text(_)) => Ok(value),
            (Self::Float, Value::Int(number)) => Ok(Value::Float(number as f64)),
            (Self::Char, Value::Text(text)) if text.chars().count() == 1 => {
                Ok(text.chars().next().map_or(Value::Text(text), Value::Char))
            }
            // A shell eats the quotes of an unquoted [["1","0"]].
            (Self::Char, Value::Int(digit @ 0..=9)) => Ok(Value::Char((b'0' + digit as u8).into())),
            (_, value) => Err(misfit(&value, self)),
        }
    }

    fn axes(&self, value: &Value) -> Vec<usize> {
        vec![length(value)]
    }

    fn cut(&self, value: &Value, _: usize, parts: Range<usize>) -> Value {
        without(value, &parts)
    }
}
