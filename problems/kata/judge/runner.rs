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
    /// Top-level statements that failed while the attempt was loaded.
    pub warnings: Vec<Fault>,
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
    /// An import or a definition failed, before any case.
    Load(Fault),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Fault {
    pub message: String,
    /// Lines of the learner's file, the innermost call last.
    pub lines: Vec<usize>,
}

impl Fault {
    /// Reads a harness's report: its kind, its lines and its message, with tabs between.
    pub fn reported(report: &str) -> Option<(&str, Self)> {
        let (kind, rest) = report.split_once('\t')?;
        let (lines, message) = rest.split_once('\t')?;
        let lines = lines.split(' ').filter_map(|line| line.parse().ok()).collect();
        Some((kind, Self { message: message.into(), lines }))
    }

    pub fn unplaced(message: impl Into<String>) -> Self {
        Self { message: message.into(), lines: Vec::new() }
    }
}
