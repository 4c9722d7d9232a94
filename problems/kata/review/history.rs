//! What the log adds up to, in one pass over it.

use std::collections::{HashMap, HashSet};

use super::event::{Event, Kind, MockStep, Outcome, Points};
use super::focus::Focus;
use super::fsrs::Grade;
use super::id::{CardId, ProblemId};
use super::learned::Learned;
use super::mock::Mock;
use super::practice::{Help, Practice};
use super::time::Day;
use crate::kata::problem::{Toolchain, Verdict};

#[derive(Clone, Default)]
pub struct History {
    pub cards: HashMap<CardId, Learned>,
    /// Cards of mistakes that a check has diagnosed since they were last graded.
    pub flagged: HashSet<CardId>,
    /// The problems that were attempted, here or elsewhere.
    pub practice: HashMap<ProblemId, Practice>,
    /// The help that was had with a problem since it was last solved.
    pub help: HashMap<ProblemId, Help>,
    /// What each explanation of a problem was heard to say, the earliest first.
    pub explanations: HashMap<ProblemId, Vec<Points>>,
    /// The problems that were asked for by name, or have a graded card.
    pub reviewed: HashSet<ProblemId>,
    /// The tries that were made elsewhere and not taken back, the earliest first.
    pub tries_elsewhere: Vec<TryElsewhere>,
    pub interview: Option<Interview>,
    pub minutes: Option<usize>,
    pub focus: Focus,
    /// The latest mock interview, ended or not.
    pub mock: Option<Mock>,
    pub last_started: Option<ProblemId>,
    /// The language of the last attempt. It is not known until one has been started.
    pub last_toolchain: Option<Toolchain>,
}

#[derive(Clone, Copy)]
pub struct TryElsewhere {
    pub problem: ProblemId,
    pub outcome: Outcome,
    pub day: Day,
}

#[derive(Clone, Copy)]
pub struct Interview {
    pub date: Day,
    pub set_on: Day,
}

impl History {
    /// The events may be in any order, and repeated, as when two logs are joined.
    pub fn of(mut events: Vec<Event>) -> Self {
        events.sort_by_key(|event| event.at.unix_seconds);
        let mut counts = first_occurrences(&events);
        strike_out_what_was_taken_back(&events, &mut counts);
        let mut history = Self::default();
        for (event, counts) in events.into_iter().zip(counts) {
            if counts {
                history.apply(event);
            }
        }
        history
    }

    /// The verdict of the latest check of a problem.
    pub fn last_check(&self, problem: ProblemId) -> Option<Verdict> {
        self.practice.get(&problem)?.last_check
    }

    pub fn open_mock(&self) -> Option<&Mock> {
        self.mock.as_ref().filter(|mock| mock.step != MockStep::Ended)
    }

    pub fn is_in_open_mock(&self, problem: ProblemId) -> bool {
        self.open_mock().is_some_and(|mock| mock.problem == problem)
    }

    /// How many hints the present try has had.
    pub fn hints_given(&self, problem: ProblemId) -> usize {
        self.help.get(&problem).map_or(0, |help| help.hints)
    }

    /// Whether a try has been started, and has had neither a verdict nor help.
    pub fn is_on_first_try(&self, problem: ProblemId) -> bool {
        self.practice.get(&problem).is_some_and(Practice::awaits_first_verdict)
            && !self.help.contains_key(&problem)
    }

    pub fn apply(&mut self, Event { at, kind }: Event) {
        if let Some(mock) = &mut self.mock {
            mock.follow(at, &kind);
        }
        let day = at.day();
        match kind {
            Kind::Start { problem, toolchain } => {
                self.last_started = Some(problem);
                self.last_toolchain = Some(toolchain);
                self.practice_of(problem).start(at);
                // The hints begin again, but what was read today is not forgotten by starting over.
                if self.help.remove(&problem).is_some_and(|help| help.day == day) {
                    self.help.insert(problem, Help { day, hints: 0 });
                }
            }
            Kind::Check { problem, mistakes, verdict } => {
                self.flagged.extend(mistakes.iter().map(|id| CardId::of_mistake(problem, id)));
                let was_helped = self.help.contains_key(&problem);
                self.practice_of(problem).check(verdict, mistakes, was_helped, day);
                if verdict == Verdict::Accepted {
                    self.help.remove(&problem);
                }
            }
            Kind::Grade { card, grade } => {
                self.flagged.remove(&card);
                self.reviewed.insert(card.problem);
                let learned = Learned::graded(self.cards.get(&card).copied(), grade, day);
                self.cards.insert(card, learned);
            }
            Kind::Interview(date) => {
                self.interview = date.map(|date| Interview { date, set_on: day });
            }
            Kind::Ask { problem } => {
                self.reviewed.insert(problem);
            }
            Kind::Minutes(minutes) => self.minutes = minutes,
            Kind::Focus(focus) => self.focus = focus,
            Kind::Mock { problem, step: MockStep::Begun } => {
                self.mock = Some(Mock::begun(problem, at));
            }
            Kind::Language(toolchain) => self.last_toolchain = Some(toolchain),
            Kind::Hint { problem, number } => {
                self.help.insert(problem, Help { day, hints: number });
            }
            Kind::Look { problem } => {
                self.help.insert(problem, Help { day, hints: self.hints_given(problem) });
            }
            Kind::Case { problem, failure } => self.practice_of(problem).failed_on(failure),
            Kind::Remark { problem, remark } => self.practice_of(problem).remarks.push(remark),
            Kind::Explain { problem, points } => {
                self.explanations.entry(problem).or_default().push(points);
            }
            Kind::Tried { problem, outcome } => {
                self.tries_elsewhere.push(TryElsewhere { problem, outcome, day });
                self.practice_of(problem).tried_elsewhere(outcome, day);
                if outcome != Outcome::Failed {
                    self.help.remove(&problem);
                }
            }
            Kind::Mock { .. } | Kind::Undo { .. } | Kind::Retract { .. } => {}
        }
    }

    fn practice_of(&mut self, problem: ProblemId) -> &mut Practice {
        self.practice.entry(problem).or_default()
    }
}

/// For each of the sorted events, whether no earlier one is the same line.
fn first_occurrences(events: &[Event]) -> Vec<bool> {
    let mut is_first = Vec::with_capacity(events.len());
    for second in events.chunk_by(|a, b| a.at.unix_seconds == b.at.unix_seconds) {
        let mut seen = HashSet::new();
        for event in second {
            is_first.push(second.len() == 1 || seen.insert(event.to_string()));
        }
    }
    is_first
}

/// An event that can be taken back.
#[derive(PartialEq, Eq, Hash)]
enum Revocable<'a> {
    Grade(&'a CardId, Grade),
    Try(ProblemId, Outcome),
}

/// Goes backward, so that each taking back meets the latest event that it fits.
fn strike_out_what_was_taken_back(events: &[Event], counts: &mut [bool]) {
    let mut waiting: HashMap<Revocable, usize> = HashMap::new();
    for (event, counts) in events.iter().zip(counts).rev() {
        if !*counts {
            continue;
        }
        let revocable = match &event.kind {
            Kind::Grade { card, grade } | Kind::Undo { card, grade } => {
                Revocable::Grade(card, *grade)
            }
            Kind::Tried { problem, outcome } | Kind::Retract { problem, outcome } => {
                Revocable::Try(*problem, *outcome)
            }
            _ => continue,
        };
        if matches!(event.kind, Kind::Undo { .. } | Kind::Retract { .. }) {
            *waiting.entry(revocable).or_default() += 1;
        } else if let Some(left @ 1..) = waiting.get_mut(&revocable) {
            *left -= 1;
            *counts = false;
        }
    }
}
