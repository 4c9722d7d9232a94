//! What the judge needs of an attempt, whatever its language.

use crate::kata::value::Value;

/// Sees each answer with its index, and says whether the run may end there.
pub type Enough<'a> = &'a mut dyn FnMut(usize, &Value) -> bool;

pub trait Runner {
    /// Calls the attempt on each input in turn, in one fresh process.
    fn run(&self, inputs: &[&[Value]], enough: Enough) -> Result<Run, String>;

    /// Finds the learner's lines for a crash that came without any.
    fn locate(&self, _input: &[Value]) -> Vec<usize> {
        Vec::new()
    }

    /// For a round trip: whether it works on this input when one process does both halves.
    fn needs_its_memory(&self, _input: &[Value]) -> bool {
        false
    }

    fn run_all(&self, inputs: &[&[Value]]) -> Result<Run, String> {
        self.run(inputs, &mut |_, _| false)
    }
}

#[derive(Default)]
pub struct Run {
    pub answers: Vec<Value>,
    /// Why the input after the last answer got none.
    pub stop: Option<Stop>,
    /// The end of what the last call printed.
    pub printed: String,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Stop {
    Time,
    Memory,
    Output,
    /// A panic or an exception.
    Crash(Fault),
    /// Runaway recursion or an early exit, which a smaller input would not explain.
    Abort(Fault),
    Compile(Fault),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Fault {
    pub message: String,
    /// Lines of the learner's file, the innermost call last.
    pub lines: Vec<usize>,
}

impl Fault {
    pub fn unplaced(message: impl Into<String>) -> Self {
        Self { message: message.into(), lines: Vec::new() }
    }
}
