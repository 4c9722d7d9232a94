//! How far a mock interview has come.

use super::event::{Kind, MockStep, Points};
use super::fsrs::Grade;
use super::id::{CardId, ProblemId};
use super::time::Moment;
use crate::kata::problem::Verdict;

#[derive(Clone)]
pub struct Mock {
    pub problem: ProblemId,
    pub step: MockStep,
    pub began: Moment,
    pub coding_began: Option<Moment>,
    pub coding_ended: Option<Moment>,
    /// Of each check while coding.
    pub verdicts: Vec<Verdict>,
    /// The ids of the mistakes that those checks named, which only the summary shows.
    pub mistakes: Vec<String>,
    pub hints: usize,
    /// Whether the note, a trace or `why` was looked at.
    pub has_looked: bool,
    pub spoken: Option<Grade>,
    pub points: Option<Points>,
}

impl Mock {
    pub fn begun(problem: ProblemId, at: Moment) -> Self {
        Self {
            problem,
            step: MockStep::Begun,
            began: at,
            coding_began: None,
            coding_ended: None,
            verdicts: Vec::new(),
            mistakes: Vec::new(),
            hints: 0,
            has_looked: false,
            spoken: None,
            points: None,
        }
    }

    pub fn is_accepted(&self) -> bool {
        self.verdicts.last() == Some(&Verdict::Accepted)
    }

    pub fn follow(&mut self, at: Moment, kind: &Kind) {
        if self.step == MockStep::Ended {
            return;
        }
        match kind {
            Kind::Mock { problem, step } if *problem == self.problem => {
                self.step = *step;
                if *step == MockStep::Coding {
                    self.coding_began = Some(at);
                } else {
                    self.coding_ended.get_or_insert(at);
                }
            }
            Kind::Check { problem, verdict, mistakes }
                if *problem == self.problem && self.coding_ended.is_none() =>
            {
                self.verdicts.push(*verdict);
                for id in mistakes {
                    if !self.mistakes.contains(id) {
                        self.mistakes.push(id.clone());
                    }
                }
                if self.is_accepted() {
                    self.coding_ended = Some(at);
                }
            }
            Kind::Grade { card, grade }
                if self.step == MockStep::Explaining
                    && *card == CardId::of_explanation(self.problem) =>
            {
                self.spoken = Some(*grade);
            }
            Kind::Hint { problem, .. } if *problem == self.problem => self.hints += 1,
            Kind::Look { problem } if *problem == self.problem => self.has_looked = true,
            Kind::Explain { problem, points }
                if *problem == self.problem && self.step == MockStep::Explaining =>
            {
                self.points = Some(points.clone());
            }
            _ => {}
        }
    }
}
