//! What the log shows about some problems. Each figure is a count, never an estimate.

use super::history::History;
use super::subject::Subject;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Share {
    pub part: usize,
    pub whole: usize,
}

impl Share {
    pub fn fraction(self) -> Option<f64> {
        (self.whole > 0).then(|| self.part as f64 / self.whole as f64)
    }

    fn failed(self) -> f64 {
        self.fraction().map_or(0.0, |fraction| 1.0 - fraction)
    }

    fn add(&mut self, part: usize, whole: usize) {
        *self = Self { part: self.part + part, whole: self.whole + whole };
    }
}

#[derive(Default)]
pub struct Progress {
    /// Of the problems that can be judged here, or were tried elsewhere.
    pub solved: Share,
    /// Of the problems that were judged.
    pub first_try: Share,
    /// Of the first answers that a card got on any day.
    pub recall: Share,
}

impl Progress {
    pub fn of<'a>(history: &History, subjects: impl IntoIterator<Item = &'a Subject>) -> Self {
        let mut progress = Self::default();
        for subject in subjects {
            let practice = history.practice.get(&subject.id);
            if subject.is_carried() || practice.is_some() {
                progress.solved.add(practice.is_some_and(|own| own.is_solved).into(), 1);
            }
            if let Some(was_right) = practice.and_then(|own| own.was_right_at_once) {
                progress.first_try.add(was_right.into(), 1);
            }
            for learned in subject.cards.iter().filter_map(|card| history.cards.get(&card.id)) {
                progress.recall.add(learned.days_recalled, learned.days_asked);
            }
        }
        progress
    }

    /// From 0 to 1: the first tries and the answers that failed, with each kind worth half.
    pub fn weakness(&self) -> f64 {
        (self.first_try.failed() + self.recall.failed()) / 2.0
    }
}
