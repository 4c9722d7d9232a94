//! What a table's rows and a mistake's line are written in.

use crate::kata::value::{Data, Value};

/// Named rows. Each is built on demand, as some are full size.
pub struct Table {
    pub names: &'static [&'static str],
    /// The input and the answer of the row with a name.
    pub build: fn(&str) -> Option<[Written; 2]>,
}

pub enum Written {
    /// As LeetCode writes it.
    Text(&'static str),
    Built(Value),
}

/// What a mistake gives, in the place of an answer.
pub const PANICS: &str = "panics";
pub const TOO_SLOW: &str = "too slow";

#[diagnostic::on_unimplemented(
    message = "`{Self}` cannot stand in a table",
    note = "write LeetCode's text in a string literal, or a value such as `\"ab\".to_string()`"
)]
pub trait Writable {
    fn written(self) -> Written;
}

impl Writable for &'static str {
    fn written(self) -> Written {
        Written::Text(self)
    }
}

impl<T: Data> Writable for T {
    fn written(self) -> Written {
        Written::Built(self.to_value())
    }
}
