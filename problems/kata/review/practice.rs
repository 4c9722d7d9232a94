//! Solving one problem from blank, which is remembered apart from its wording.

use std::collections::BTreeMap;

use super::event::{Failure, Outcome};
use super::fsrs::Grade;
use super::learned::Learned;
use super::time::{Day, Moment};
use crate::kata::problem::{Remark, Verdict};

/// Only the latest failing cases are kept, since older ones came from code that is long gone.
const FAILURES_KEPT: usize = 2;

#[derive(Clone, Default)]
pub struct Practice {
    pub started: Option<Moment>,
    /// The verdict of the latest check, unless a try was made elsewhere since.
    pub last_check: Option<Verdict>,
    /// The verdict of the latest check that failed, unless a try was made elsewhere since. A
    /// compile error is no failure.
    pub last_failed_check: Option<Verdict>,
    pub failed_checks: usize,
    /// How the latest try went, if it was made elsewhere.
    pub last_elsewhere: Option<Outcome>,
    pub solving: Option<Learned>,
    /// How the latest try that was judged went.
    pub last_grade: Option<Grade>,
    /// Whether the first verdict that it ever got was Accepted, with no help.
    pub was_right_at_once: Option<bool>,
    pub is_solved: bool,
    pub first_day: Option<Day>,
    pub last_day: Option<Day>,
    /// How many checks have named each mistake, by its id.
    pub mistakes: BTreeMap<String, usize>,
    /// Cases that it failed with no mistake named, the latest first.
    pub failures: Vec<Failure>,
    /// What was said of the latest attempt that was Accepted.
    pub remarks: Vec<Remark>,
    /// `solving` as it was when the current try began: a try counts once, however many checks it
    /// takes.
    before_try: Option<Learned>,
    try_state: Try,
}

/// Hints, or a look at the note.
#[derive(Clone, Copy)]
pub struct Help {
    /// Of the latest.
    pub day: Day,
    pub hints: usize,
}

#[derive(Clone, Copy, Default, PartialEq)]
enum Try {
    #[default]
    Fresh,
    Failing,
    Solved,
}

impl Practice {
    pub fn start(&mut self, at: Moment) {
        self.started = Some(at);
        self.try_state = Try::Fresh;
        self.work_on(at.day());
    }

    pub fn check(&mut self, verdict: Verdict, mistakes: Vec<String>, was_helped: bool, day: Day) {
        self.last_check = Some(verdict);
        self.last_elsewhere = None;
        for id in mistakes {
            *self.mistakes.entry(id).or_default() += 1;
        }
        match verdict {
            // A typing slip says nothing.
            Verdict::CompileError => {}
            Verdict::Accepted => {
                self.remarks.clear();
                match self.try_state {
                    Try::Fresh if !was_helped => self.grade(Grade::Good, day),
                    Try::Fresh | Try::Failing => self.grade(Grade::Hard, day),
                    // Nor does checking a solved attempt again.
                    Try::Solved => {}
                }
            }
            _ => {
                self.last_failed_check = Some(verdict);
                self.failed_checks += 1;
                self.grade(Grade::Again, day);
            }
        }
    }

    /// It is a whole try of its own.
    pub fn tried_elsewhere(&mut self, outcome: Outcome, day: Day) {
        self.last_check = None;
        self.last_failed_check = None;
        self.last_elsewhere = Some(outcome);
        self.try_state = Try::Fresh;
        self.grade(outcome.grade(), day);
    }

    pub fn failed_on(&mut self, failure: Failure) {
        self.failures.retain(|earlier| earlier.input != failure.input);
        self.failures.insert(0, failure);
        self.failures.truncate(FAILURES_KEPT);
    }

    pub fn was_worked_on(&self, day: Day) -> bool {
        self.last_day == Some(day)
    }

    pub fn was_new_on(&self, day: Day) -> bool {
        self.first_day == Some(day)
    }

    /// Whether a try began on this day, and has not been Accepted.
    pub fn is_open_on(&self, day: Day) -> bool {
        self.started.is_some_and(|at| at.day() == day) && self.try_state != Try::Solved
    }

    pub fn awaits_first_verdict(&self) -> bool {
        self.started.is_some() && self.try_state == Try::Fresh
    }

    fn grade(&mut self, grade: Grade, day: Day) {
        if self.try_state != Try::Failing {
            self.before_try = self.solving;
        }
        self.solving = Some(Learned::graded(self.before_try, grade, day));
        self.last_grade = Some(grade);
        self.was_right_at_once.get_or_insert(grade == Grade::Good);
        self.is_solved |= grade != Grade::Again;
        self.try_state = if grade == Grade::Again { Try::Failing } else { Try::Solved };
        self.work_on(day);
    }

    fn work_on(&mut self, day: Day) {
        self.first_day.get_or_insert(day);
        self.last_day = Some(day);
    }
}
