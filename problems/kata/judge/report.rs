//! What a check found.

use super::runner::{Fault, Stop, Timeout, Warning};
use super::slip::{Slip, SlipKind};
use crate::kata::problem::{Case, Remark, Verdict};
use crate::kata::value::Value;

pub struct Report {
    pub finding: Finding,
    pub warnings: Vec<Warning>,
    /// The judge leaves this empty, for the layer above it to fill.
    pub remarks: Vec<Remark>,
}

pub enum Finding {
    /// Every case ran and passed.
    PassedAll {
        case_count: usize,
    },
    /// The one case that was asked for passed.
    PassedOne {
        case: Case,
        got: Value,
        printed: String,
    },
    NotCompiled(Fault),
    /// An import or a definition failed, before any case.
    NotLoaded(Fault),
    Failed(Box<Failure>),
}

/// A case that the attempt does not pass.
pub struct Failure {
    pub case: Case,
    pub symptom: Symptom,
    /// The end of what the attempt printed on the case.
    pub printed: String,
    pub cause: Cause,
    /// A demand of the statement that the attempt breaks, where its answer does not show it.
    pub demand: Option<Fault>,
    /// One of Python's classic slips, where undoing it mends the attempt.
    pub slip: Option<Slip>,
}

/// What the attempt did on the case.
#[derive(Clone)]
pub enum Symptom {
    Wrong(Value),
    /// A panic or an exception.
    Crash(Fault),
    /// Runaway recursion or an early exit.
    Abort(Fault),
    Time(Timeout),
    Memory,
    Output,
    /// One answer alone is too long to read.
    LongAnswer,
}

pub enum Cause {
    Unknown,
    Leak(Leak),
    /// Every known mistake that the attempt behaves like.
    Mistakes(Vec<&'static str>),
    /// Known mistakes that run out of time on the same case.
    SlowMistakes(Vec<&'static str>),
    /// What the wrong answers have in common, as sentences.
    Observed(Vec<String>),
}

/// The case is right in a fresh process, and wrong…
pub enum Leak {
    After(Case),
    AfterMany(usize),
    /// …only sometimes.
    Unrepeatable,
}

impl Report {
    pub fn verdict(&self) -> Verdict {
        self.finding.verdict()
    }

    pub fn failure(&self) -> Option<&Failure> {
        if let Finding::Failed(failure) = &self.finding { Some(failure) } else { None }
    }

    /// The failing case, or the one that was asked for.
    pub fn case(&self) -> Option<&Case> {
        match &self.finding {
            Finding::PassedOne { case, .. } => Some(case),
            Finding::Failed(failure) => Some(&failure.case),
            _ => None,
        }
    }

    /// The end of what the attempt printed on that case.
    pub fn printed(&self) -> &str {
        match &self.finding {
            Finding::PassedOne { printed, .. } => printed,
            Finding::Failed(failure) => &failure.printed,
            _ => "",
        }
    }

    pub fn leak(&self) -> Option<&Leak> {
        if let Cause::Leak(leak) = &self.failure()?.cause { Some(leak) } else { None }
    }

    /// The ids of the known mistakes that the attempt behaves like.
    pub fn mistakes(&self) -> &[&'static str] {
        match self.failure().map(|failure| &failure.cause) {
            Some(Cause::Mistakes(ids)) => ids,
            _ => &[],
        }
    }

    pub fn add_slip(&mut self, slip: Slip) {
        let Finding::Failed(failure) = &mut self.finding else { return };
        // Rust has no aliased rows, so a listed mistake with the same answers is another mistake.
        let is_superseded = match failure.cause {
            Cause::Mistakes(_) => slip.kind == SlipKind::AliasedRows,
            Cause::SlowMistakes(_) | Cause::Observed(_) => true,
            Cause::Unknown | Cause::Leak(_) => false,
        };
        if is_superseded {
            failure.cause = Cause::Unknown;
        }
        failure.slip = Some(slip);
    }
}

impl Finding {
    pub(super) fn failed(case: &Case, symptom: Symptom, printed: &str) -> Self {
        Self::Failed(Box::new(Failure {
            case: case.clone(),
            symptom,
            printed: printed.into(),
            cause: Cause::Unknown,
            demand: None,
            slip: None,
        }))
    }

    /// For a run that stopped at `case`.
    pub(super) fn stopped(stop: Stop, case: &Case, printed: &str) -> Self {
        let symptom = match stop {
            Stop::Compile(fault) => return Self::NotCompiled(fault),
            Stop::Load(fault) => return Self::NotLoaded(fault),
            Stop::Crash(fault) => Symptom::Crash(fault),
            Stop::Abort(fault) => Symptom::Abort(fault),
            Stop::Time(timeout) => Symptom::Time(timeout),
            Stop::Memory => Symptom::Memory,
            Stop::Output => Symptom::Output,
            Stop::Answers => Symptom::LongAnswer,
        };
        Self::failed(case, symptom, printed)
    }

    pub fn verdict(&self) -> Verdict {
        match self {
            Self::PassedAll { .. } | Self::PassedOne { .. } => Verdict::Accepted,
            Self::NotCompiled(_) => Verdict::CompileError,
            Self::NotLoaded(_) => Verdict::RuntimeError,
            Self::Failed(failure) => failure.symptom.verdict(),
        }
    }
}

impl Symptom {
    pub fn verdict(&self) -> Verdict {
        match self {
            Self::Wrong(_) => Verdict::WrongAnswer,
            Self::Crash(_) | Self::Abort(_) => Verdict::RuntimeError,
            Self::Time(_) => Verdict::TimeLimitExceeded,
            Self::Memory => Verdict::MemoryLimitExceeded,
            Self::Output | Self::LongAnswer => Verdict::OutputLimitExceeded,
        }
    }

    pub fn answer(&self) -> Option<&Value> {
        if let Self::Wrong(got) = self { Some(got) } else { None }
    }
}
