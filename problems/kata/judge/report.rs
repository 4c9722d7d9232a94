//! What a check found.

use super::runner::{Fault, Stop};
use crate::kata::problem::{Case, Verdict};
use crate::kata::value::Value;

impl Verdict {
    pub(super) fn of(stop: &Stop) -> Self {
        match stop {
            Stop::Time => Self::TimeLimitExceeded,
            Stop::Memory => Self::MemoryLimitExceeded,
            Stop::Output => Self::OutputLimitExceeded,
            Stop::Crash(_) | Stop::Abort(_) | Stop::Load(_) => Self::RuntimeError,
            Stop::Compile(_) => Self::CompileError,
        }
    }
}

pub struct Report {
    pub verdict: Verdict,
    /// How many cases were passed, when all were.
    pub case_count: usize,
    pub is_table_only: bool,
    /// The failing case, or the custom one.
    pub case: Option<Case>,
    pub got: Option<Value>,
    /// The end of what the attempt printed on that case.
    pub printed: String,
    pub fault: Option<Fault>,
    pub leak: Option<Leak>,
    /// A demand of the statement that the attempt breaks, where its answer does not show it.
    pub demand: Option<Fault>,
    /// Every known mistake that the attempt behaves like.
    pub mistakes: Vec<&'static str>,
    /// Known mistakes that run out of time on the same case.
    pub slow_mistakes: Vec<&'static str>,
    /// One of Python's classic slips, where undoing it mends the attempt.
    pub slip: Option<Slip>,
    pub observations: Vec<String>,
    pub warnings: Vec<Fault>,
    /// How many cases were left out, because the attempt is slow on each.
    pub left_out: usize,
    /// Where a Rust attempt overflowed, before it was judged again with wrapping.
    pub overflow: Option<Fault>,
}

pub struct Slip {
    pub id: String,
    pub line: usize,
}

/// The case is right in a fresh process, and wrong…
pub enum Leak {
    After(Case),
    AfterMany(usize),
    /// …only sometimes.
    Unrepeatable,
}

impl Report {
    pub(super) fn new(verdict: Verdict) -> Self {
        Self {
            verdict,
            case_count: 0,
            is_table_only: false,
            case: None,
            got: None,
            printed: String::new(),
            fault: None,
            leak: None,
            demand: None,
            mistakes: Vec::new(),
            slow_mistakes: Vec::new(),
            slip: None,
            observations: Vec::new(),
            warnings: Vec::new(),
            left_out: 0,
            overflow: None,
        }
    }

    pub(super) fn stopped(stop: Stop) -> Self {
        let mut report = Self::new(Verdict::of(&stop));
        report.fault = match stop {
            Stop::Crash(fault) | Stop::Abort(fault) | Stop::Compile(fault) => Some(fault),
            Stop::Load(Fault { message, lines }) => Some(Fault {
                message: format!("Failed while loading, before any case. {message}"),
                lines,
            }),
            Stop::Time | Stop::Memory | Stop::Output => None,
        };
        report
    }
}
