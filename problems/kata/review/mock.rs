//! How far a mock interview has come.

use super::event::{Kind, MockStep};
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
    pub spoken: Option<Grade>,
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
            spoken: None,
        }
    }

    pub fn is_accepted(&self) -> bool {
        self.verdicts.last() == Some(&Verdict::Accepted)
    }

    pub fn follow(&mut self, at: Moment, kind: &Kind) {
        match kind {
            Kind::Mock { problem, step } if *problem == self.problem => {
                self.step = *step;
                if *step == MockStep::Coding {
                    self.coding_began = Some(at);
                } else {
                    self.coding_ended.get_or_insert(at);
                }
            }
            Kind::Check { problem, verdict, .. }
                if *problem == self.problem && self.coding_ended.is_none() =>
            {
                self.verdicts.push(*verdict);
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
            _ => {}
        }
    }
}
