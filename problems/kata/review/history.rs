//! What the log adds up to, in one pass over it.

use std::collections::{HashMap, HashSet};

use super::cards::mistake_card_id;
use super::event::{Event, Kind, MockStep};
use super::focus::Focus;
use super::fsrs::{Grade, Memory};
use super::practice::Practice;
use super::time::{Day, Moment};

#[derive(Clone, Default)]
pub struct History {
    pub cards: HashMap<String, Learned>,
    /// Cards of mistakes that a check has diagnosed since they were last graded.
    pub flagged: HashSet<String>,
    /// How many checks have named each mistake, by problem id and mistake id.
    pub diagnoses: HashMap<(String, String), usize>,
    pub practice: HashMap<String, Practice>,
    /// Ids of the problems that were asked for by name, or have a graded card.
    pub reviewed: HashSet<String>,
    pub interview: Option<Interview>,
    pub minutes: Option<usize>,
    pub focus: Focus,
    /// The latest mock interview, ended or not.
    pub mock: Option<Mock>,
    /// Whether the latest attempt was started in Python.
    pub prefers_python: bool,
    last_started: Option<String>,
}

#[derive(Clone, Copy)]
pub struct Interview {
    pub date: Day,
    pub set_on: Day,
}

#[derive(Clone)]
pub struct Mock {
    pub problem: String,
    pub step: MockStep,
    pub began: Moment,
    pub coding_began: Option<Moment>,
    pub coding_ended: Option<Moment>,
    /// Of each check while coding.
    pub verdicts: Vec<String>,
    pub spoken: Option<Grade>,
}

/// Something that has been graded at least once.
#[derive(Clone, Copy)]
pub struct Learned {
    pub memory: Memory,
    pub last: Day,
    /// The latest day before `last` with a grade.
    pub previous: Option<Day>,
    /// How often it was graded again on the day `last`.
    pub repeats: usize,
    pub days_asked: usize,
    /// The days on which the first grade was better than "again".
    pub days_recalled: usize,
}

impl Learned {
    pub fn graded(before: Option<Self>, grade: Grade, day: Day) -> Self {
        let memory = before.map_or_else(
            || Memory::first(grade),
            |before| before.memory.after(grade, day.since(before.last)),
        );
        match before {
            Some(before) if day <= before.last => {
                Self { memory, repeats: before.repeats + 1, ..before }
            }
            _ => Self {
                memory,
                last: day,
                previous: before.map(|before| before.last),
                repeats: 0,
                days_asked: before.map_or(0, |before| before.days_asked) + 1,
                days_recalled: before.map_or(0, |before| before.days_recalled)
                    + usize::from(grade != Grade::Again),
            },
        }
    }

    pub fn recall(&self, day: Day) -> f64 {
        self.memory.recall(day.since(self.last))
    }
}

impl History {
    /// The events may be in any order, and repeated, as when two logs are joined.
    pub fn of(mut events: Vec<Event>) -> Self {
        events.sort_by_key(|event| event.at.unix_seconds);
        let mut is_kept = Vec::with_capacity(events.len());
        for second in events.chunk_by(|a, b| a.at.unix_seconds == b.at.unix_seconds) {
            let mut seen = HashSet::new();
            is_kept
                .extend(second.iter().map(|one| second.len() == 1 || seen.insert(one.to_string())));
        }
        for (at, event) in events.iter().enumerate() {
            if let (Kind::Undo { card, grade }, true) = (&event.kind, is_kept[at]) {
                let undone = Kind::Grade { card: card.clone(), grade: *grade };
                let found = (0..at).rfind(|&index| is_kept[index] && events[index].kind == undone);
                found.into_iter().for_each(|index| is_kept[index] = false);
            }
        }
        let mut history = Self::default();
        let kept = events.into_iter().zip(is_kept).filter(|&(_, is_kept)| is_kept);
        kept.for_each(|(event, _)| history.apply(event));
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

    pub fn open_mock(&self) -> Option<&Mock> {
        self.mock.as_ref().filter(|mock| mock.step != MockStep::Ended)
    }

    pub fn apply(&mut self, Event { at, kind }: Event) {
        if let Some(mock) = &mut self.mock {
            mock.follow(at, &kind);
        }
        match kind {
            Kind::Start { problem, extension } => {
                self.last_started = Some(problem.clone());
                self.prefers_python = extension == "py";
                self.practice.entry(problem).or_default().start(at);
            }
            Kind::Check { problem, mistakes, verdict } => {
                for id in mistakes {
                    self.flagged.insert(mistake_card_id(&problem, &id));
                    *self.diagnoses.entry((problem.clone(), id)).or_default() += 1;
                }
                self.practice.entry(problem).or_default().check(&verdict, at.day());
            }
            Kind::Grade { card, grade } => {
                self.flagged.remove(&card);
                let before = self.cards.get(&card).copied();
                if before.is_none() {
                    self.reviewed.extend(card.split('/').next().map(String::from));
                }
                self.cards.insert(card, Learned::graded(before, grade, at.day()));
            }
            Kind::Interview(date) => {
                self.interview = date.map(|date| Interview { date, set_on: at.day() })
            }
            Kind::Ask { problem } => _ = self.reviewed.insert(problem),
            Kind::Minutes(minutes) => self.minutes = minutes,
            Kind::Focus(focus) => self.focus = focus,
            Kind::Mock { problem, step: step @ MockStep::Begun } => {
                self.mock = Some(Mock {
                    problem,
                    step,
                    began: at,
                    coding_began: None,
                    coding_ended: None,
                    verdicts: Vec::new(),
                    spoken: None,
                });
            }
            Kind::Mock { .. } | Kind::Undo { .. } => {}
        }
    }
}

impl Mock {
    pub fn is_accepted(&self) -> bool {
        self.verdicts.last().is_some_and(|verdict| verdict == "Accepted")
    }

    fn follow(&mut self, at: Moment, kind: &Kind) {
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
                self.verdicts.push(verdict.clone());
                self.coding_ended = self.is_accepted().then_some(at);
            }
            Kind::Grade { card, grade }
                if self.step == MockStep::Explaining
                    && card.strip_prefix(&self.problem) == Some("/spoken-explanation") =>
            {
                self.spoken = Some(*grade);
            }
            _ => {}
        }
    }
}
