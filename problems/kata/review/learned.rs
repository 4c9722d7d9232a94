//! What the grades of a card, or the tries at a problem, add up to.

use super::fsrs::{Grade, Memory};
use super::time::Day;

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
        let recalled = usize::from(grade != Grade::Again);
        let Some(before) = before else {
            return Self {
                memory: Memory::first(grade),
                last: day,
                previous: None,
                repeats: 0,
                days_asked: 1,
                days_recalled: recalled,
            };
        };
        let memory = before.memory.after(grade, day.since(before.last));
        if day <= before.last {
            return Self { memory, repeats: before.repeats + 1, ..before };
        }
        Self {
            memory,
            last: day,
            previous: Some(before.last),
            repeats: 0,
            days_asked: before.days_asked + 1,
            days_recalled: before.days_recalled + recalled,
        }
    }

    pub fn recall(&self, day: Day) -> f64 {
        self.memory.recall(day.since(self.last))
    }
}
