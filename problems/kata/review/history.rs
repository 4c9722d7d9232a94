//! What the log adds up to, in one pass over it.

use std::collections::{HashMap, HashSet};

use super::cards::mistake_card_id;
use super::event::{Event, Kind};
use super::fsrs::{Grade, Memory};
use super::time::{Day, Moment};

#[derive(Default)]
pub struct History {
    pub cards: HashMap<String, Learned>,
    /// Cards of mistakes that a check has diagnosed since they were last graded.
    pub flagged: HashSet<String>,
    pub practice: HashMap<String, Practice>,
    pub interview: Option<Interview>,
    last_started: Option<String>,
}

#[derive(Clone, Copy)]
pub struct Interview {
    pub date: Day,
    pub set_on: Day,
}

/// Something that has been graded at least once.
#[derive(Clone, Copy)]
pub struct Learned {
    pub memory: Memory,
    pub last: Day,
    /// The latest day before `last` with a grade.
    pub previous: Option<Day>,
}

impl Learned {
    fn graded(before: Option<Self>, grade: Grade, day: Day) -> Self {
        match before {
            None => Self { memory: Memory::first(grade), last: day, previous: None },
            Some(Self { memory, last, previous }) => Self {
                memory: memory.after(grade, day.since(last)),
                last: day.max(last),
                previous: if day > last { Some(last) } else { previous },
            },
        }
    }

    pub fn recall(&self, day: Day) -> f64 {
        self.memory.recall(day.since(self.last))
    }
}

/// Solving one problem from blank, which is remembered apart from its wording.
#[derive(Default)]
pub struct Practice {
    pub started: Option<Moment>,
    last_check: Option<String>,
    pub solving: Option<Learned>,
    /// `solving` as it was when the current try began: a try counts once, however many checks it
    /// takes.
    before_try: Option<Learned>,
    try_state: Try,
}

#[derive(Default, PartialEq)]
enum Try {
    #[default]
    Fresh,
    Failing,
    Solved,
}

impl Practice {
    fn check(&mut self, verdict: &str, day: Day) {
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
        self.try_state = if grade == Grade::Again { Try::Failing } else { Try::Solved };
    }
}

impl History {
    pub fn of(events: Vec<Event>) -> Self {
        let mut history = Self::default();
        events.into_iter().for_each(|event| history.apply(event));
        history
    }

    /// The verdict of the latest check of a problem.
    pub fn last_check(&self, problem_id: &str) -> Option<&str> {
        self.practice.get(problem_id)?.last_check.as_deref()
    }

    /// The id of the problem that was started last.
    pub fn last_started(&self) -> Option<&str> {
        self.last_started.as_deref()
    }

    pub fn apply(&mut self, Event { at, kind }: Event) {
        match kind {
            Kind::Start { problem, .. } => {
                self.last_started = Some(problem.clone());
                let practice = self.practice.entry(problem).or_default();
                (practice.started, practice.try_state) = (Some(at), Try::Fresh);
            }
            Kind::Check { problem, mistakes, verdict } => {
                self.flagged.extend(mistakes.iter().map(|id| mistake_card_id(&problem, id)));
                self.practice.entry(problem).or_default().check(&verdict, at.day());
            }
            Kind::Grade { card, grade } => {
                self.flagged.remove(&card);
                let learned = Learned::graded(self.cards.get(&card).copied(), grade, at.day());
                self.cards.insert(card, learned);
            }
            Kind::Interview(date) => {
                self.interview = date.map(|date| Interview { date, set_on: at.day() })
            }
        }
    }
}
