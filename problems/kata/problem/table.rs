//! What a table's rows and a mistake's line are written in.

use crate::kata::value::{Data, Value};

/// Named rows. Each is built on demand, as some are full size.
pub struct Table {
    pub names: &'static [&'static str],
    pub build: fn(&str) -> Option<Row>,
}

pub struct Row {
    pub input: Written,
    pub expected: Written,
}

pub enum Written {
    /// As LeetCode writes it.
    Text(&'static str),
    Built(Value),
}

/// What a mistake does on its witness.
pub enum Gives {
    Answer(Written),
    Panics,
    TooSlow,
    /// It would run for ever, where one that is too slow would end at last.
    NeverEnds,
}

pub const PANICS: Gives = Gives::Panics;
pub const TOO_SLOW: Gives = Gives::TooSlow;
pub const NEVER_ENDS: Gives = Gives::NeverEnds;

impl Gives {
    pub fn runs_out_of_time(&self) -> bool {
        matches!(self, Self::TooSlow | Self::NeverEnds)
    }
}

impl<T: Writable> From<T> for Gives {
    fn from(answer: T) -> Self {
        Self::Answer(answer.written())
    }
}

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
