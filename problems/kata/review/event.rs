//! What the learner did, as the log keeps it. `line.rs` reads and writes it.

use std::ops::RangeInclusive;

use super::focus::Focus;
use super::fsrs::Grade;
use super::id::{CardId, ProblemId};
use super::time::{Day, Moment};
use crate::kata::problem::{Case, Problem, Remark, Toolchain, Verdict};
use crate::kata::text::shorten;
use crate::kata::value::Value;

/// The time that a day may have for practice.
pub const MINUTES: RangeInclusive<usize> = 5..=960;
/// The numbers that a hint may have. One digit cannot be cut short.
pub const HINT_NUMBERS: RangeInclusive<usize> = 1..=9;
/// A longer input proves nothing to a reader.
const MAX_CASE_WIDTH: usize = 120;

#[derive(Clone, Debug, PartialEq)]
pub struct Event {
    pub at: Moment,
    pub kind: Kind,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Kind {
    Start {
        problem: ProblemId,
        toolchain: Toolchain,
    },
    Check {
        problem: ProblemId,
        mistakes: Vec<String>,
        verdict: Verdict,
    },
    Grade {
        card: CardId,
        grade: Grade,
    },
    /// The date was set, or cleared.
    Interview(Option<Day>),
    /// Takes back the latest such grade.
    Undo {
        card: CardId,
        grade: Grade,
    },
    /// Its cards were asked for by name.
    Ask {
        problem: ProblemId,
    },
    Minutes(Option<usize>),
    Focus(Focus),
    Mock {
        problem: ProblemId,
        step: MockStep,
    },
    /// It follows a check in another language than that of the attempt before it.
    Language(Toolchain),
    Hint {
        problem: ProblemId,
        number: usize,
    },
    /// The method was looked up between `start` and the first verdict, or in a mock.
    Look {
        problem: ProblemId,
    },
    /// It follows a failed check that named no mistake. A named one has its input in the note.
    Case {
        problem: ProblemId,
        failure: Failure,
    },
    /// It follows the Accepted check that it is about.
    Remark {
        problem: ProblemId,
        remark: Remark,
    },
    Explain {
        problem: ProblemId,
        points: Points,
    },
    /// A try that was made elsewhere, on any LeetCode problem.
    Tried {
        problem: ProblemId,
        outcome: Outcome,
    },
    /// Takes back the latest such try.
    Retract {
        problem: ProblemId,
        outcome: Outcome,
    },
}

impl Kind {
    /// The record of a case that an attempt failed, if it did, and if the case is short.
    pub fn failed_case(
        problem: &Problem,
        case: &Case,
        got: Option<&Value>,
        verdict: Verdict,
    ) -> Option<Self> {
        let input = problem.signature.write(&case.args);
        if verdict == Verdict::Accepted || input.chars().count() > MAX_CASE_WIDTH {
            return None;
        }
        let failure = Failure {
            input,
            got: got.map(|value| shorten(&value.to_string(), MAX_CASE_WIDTH)),
            expected: shorten(&case.expected.to_string(), MAX_CASE_WIDTH),
            verdict,
        };
        Some(Self::Case { problem: ProblemId::of(problem), failure })
    }

    /// The first format of the log that has it.
    pub fn format(&self) -> u64 {
        match self {
            Self::Start { .. } | Self::Check { .. } | Self::Grade { .. } | Self::Interview(_) => 1,
            Self::Focus(focus) if focus.needs_log_format_3() => 3,
            Self::Undo { .. }
            | Self::Ask { .. }
            | Self::Minutes(_)
            | Self::Focus(_)
            | Self::Mock { .. } => 2,
            Self::Language(_)
            | Self::Hint { .. }
            | Self::Look { .. }
            | Self::Case { .. }
            | Self::Remark { .. }
            | Self::Explain { .. }
            | Self::Tried { .. }
            | Self::Retract { .. } => 3,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum MockStep {
    Begun,
    Coding,
    Explaining,
    Ended,
}

/// A case that an attempt failed, in LeetCode's text.
#[derive(Clone, Debug, PartialEq)]
pub struct Failure {
    pub input: String,
    /// `None` if the attempt crashed or ran out of time.
    pub got: Option<String>,
    pub expected: String,
    pub verdict: Verdict,
}

/// The key points of a note that an explanation made, and those that it did not, counted from 1.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Points {
    pub heard: Vec<usize>,
    pub missed: Vec<usize>,
}

impl Points {
    pub fn total(&self) -> usize {
        self.heard.len() + self.missed.len()
    }

    /// Such as `3 of 4`.
    pub fn score(&self) -> String {
        format!("{} of {}", self.heard.len(), self.total())
    }

    /// Words cannot show that it came easily, so the best is good.
    pub fn suggested_grade(&self) -> Grade {
        if self.missed.is_empty() {
            Grade::Good
        } else if self.heard.len() >= self.missed.len() {
            Grade::Hard
        } else {
            Grade::Again
        }
    }
}

/// How a try that was made elsewhere went.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Outcome {
    Solved,
    Hard,
    Failed,
}

impl Outcome {
    pub fn grade(self) -> Grade {
        match self {
            Self::Solved => Grade::Good,
            Self::Hard => Grade::Hard,
            Self::Failed => Grade::Again,
        }
    }
}
