//! Where the right answers come from. They never come from a `solution.rs` that was rewritten.

use crate::kata::value::{Args, Value};

type Answers = dyn Fn(&[Args]) -> Result<Vec<Value>, String> + Send + Sync;

pub enum Key {
    /// The compiled solution, which is the same text as the note's Rust.
    Solution,
    /// The note's Rust, run in a process of its own on many inputs at once.
    Note(Box<Answers>),
    /// A new problem, whose note has no Rust yet. Its oracle answers small inputs.
    Oracle,
    /// A new problem with only its table.
    Rows,
}

impl Key {
    pub fn answers_small_inputs(&self) -> bool {
        !matches!(self, Self::Rows)
    }

    pub fn answers_large_inputs(&self) -> bool {
        matches!(self, Self::Solution | Self::Note(_))
    }
}
