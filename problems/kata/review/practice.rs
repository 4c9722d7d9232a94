//! Solving one problem from blank, which is remembered apart from its wording.

use super::fsrs::Grade;
use super::history::Learned;
use super::time::{Day, Moment};

#[derive(Clone, Default)]
pub struct Practice {
    pub started: Option<Moment>,
    pub last_check: Option<String>,
    pub solving: Option<Learned>,
    /// How the latest try that was judged went.
    pub last_grade: Option<Grade>,
    /// Whether the first verdict that it ever got was Accepted.
    pub was_right_at_once: Option<bool>,
    pub is_solved: bool,
    /// The first and the latest day with work on it.
    pub days: Option<(Day, Day)>,
    /// `solving` as it was when the current try began: a try counts once, however many checks it
    /// takes.
    before_try: Option<Learned>,
    try_state: Try,
}

#[derive(Clone, Default, PartialEq)]
enum Try {
    #[default]
    Fresh,
    Failing,
    Solved,
}

impl Practice {
    pub fn start(&mut self, at: Moment) {
        (self.started, self.try_state) = (Some(at), Try::Fresh);
        self.work_on(at.day());
    }

    pub fn check(&mut self, verdict: &str, day: Day) {
        self.last_check = Some(verdict.into());
        let grade = match (verdict, &self.try_state) {
            // A typing slip says nothing, and nor does checking a solved attempt again.
            ("Compile Error", _) | ("Accepted", Try::Solved) => return,
            ("Accepted", Try::Fresh) => Grade::Good,
            ("Accepted", Try::Failing) => Grade::Hard,
            _ => Grade::Again,
        };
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

    pub fn was_worked_on(&self, day: Day) -> bool {
        self.days.is_some_and(|(_, last)| last == day)
    }

    pub fn was_new_on(&self, day: Day) -> bool {
        self.days.is_some_and(|(first, _)| first == day)
    }

    /// Whether a try began on this day, and has not been Accepted.
    pub fn is_open_on(&self, day: Day) -> bool {
        self.started.is_some_and(|at| at.day() == day) && self.try_state != Try::Solved
    }

    fn work_on(&mut self, day: Day) {
        self.days = Some(self.days.map_or((day, day), |(first, _)| (first, day)));
    }
}
