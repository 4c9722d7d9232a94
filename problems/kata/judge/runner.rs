//! What the judge needs of an attempt, whatever its language.

use std::time::Duration;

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
    /// What each answer took.
    pub costs: Vec<Cost>,
    /// Why the input after the last answer got none.
    pub stop: Option<Stop>,
    /// The end of what the last call printed.
    pub printed: String,
    /// The most bytes that any call printed.
    pub most_printed: usize,
    pub warnings: Vec<Warning>,
}

/// What the attempt's own code took, without the reading of its input or the writing of its answer.
#[derive(Clone, Copy)]
pub struct Cost {
    pub call: Duration,
    /// The most that the heap grew. Only Rust's harness counts it.
    pub peak_bytes: usize,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Stop {
    Time(Timeout),
    Memory,
    /// It printed too much.
    Output,
    /// The answers of this process together are too long.
    Answers,
    /// A panic or an exception.
    Crash(Fault),
    /// Runaway recursion or an early exit, which a smaller input would not explain.
    Abort(Fault),
    Compile(Fault),
    /// An import or a definition failed, before any case.
    Load(Fault),
}

/// The time limit that was passed.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Timeout {
    OneCase(Duration),
    LargeCasesTogether(Duration),
    /// The loop at this line was still going on a tiny input.
    TinyLoop {
        limit: Duration,
        line: usize,
    },
}

impl Timeout {
    pub fn limit(self) -> Duration {
        match self {
            Self::OneCase(limit) | Self::LargeCasesTogether(limit) => limit,
            Self::TinyLoop { limit, .. } => limit,
        }
    }
}

/// Something to tell the learner, whatever the verdict.
#[derive(Clone, Debug, PartialEq)]
pub enum Warning {
    /// A statement outside the class failed while the attempt was loaded.
    TopLevel(Fault),
    /// Rust overflowed here, so the attempt was judged again with wrapping.
    Overflow(Fault),
    /// One call printed this many bytes.
    MuchPrinting(usize),
    /// A sentence or two about how the attempt was loaded.
    Remark(String),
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
