//! The names under which the log and Anki know a problem and a card.

use std::fmt;

use crate::kata::problem::Problem;

/// LeetCode's number for a problem, carried or not. It is written as `lc0174`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct ProblemId(pub u32);

impl ProblemId {
    pub fn of(problem: &Problem) -> Self {
        Self(problem.number().parse().unwrap_or_default())
    }

    pub fn parse(text: &str) -> Option<Self> {
        let digits = text.strip_prefix("lc")?;
        if !digits.bytes().all(|byte| byte.is_ascii_digit()) {
            return None;
        }
        digits.parse().ok().map(Self)
    }
}

impl fmt::Display for ProblemId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "lc{:04}", self.0)
    }
}

/// It is written as `lc0174/state`, or `lc0174/mistake/forward_dp`.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct CardId {
    pub problem: ProblemId,
    pub key: String,
}

impl CardId {
    pub fn new(problem: ProblemId, key: &str) -> Self {
        Self { problem, key: key.into() }
    }

    pub fn of_mistake(problem: ProblemId, mistake_id: &str) -> Self {
        Self { problem, key: format!("mistake/{mistake_id}") }
    }

    pub fn is_of_mistake(&self) -> bool {
        self.key.starts_with("mistake/")
    }

    pub fn of_explanation(problem: ProblemId) -> Self {
        Self::new(problem, "spoken-explanation")
    }

    pub fn parse(text: &str) -> Option<Self> {
        let (problem, key) = text.split_once('/')?;
        Some(Self::new(ProblemId::parse(problem)?, key))
    }
}

impl fmt::Display for CardId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}/{}", self.problem, self.key)
    }
}
