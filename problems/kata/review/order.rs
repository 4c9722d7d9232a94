//! The order in which problems are met: one from every chapter, then more from the weak ones.

use super::progress::Progress;
use super::schedule::Planner;
use super::subject::{Difficulty, Subject};
use crate::kata::note::chapter::CHAPTERS;

/// A chapter in which everything fails gets this many more problems for each of a sound one's.
const WEAK_CHAPTER_PULL: f64 = 4.0;
/// Before an interview, the plan leaves this many problems unseen, or a quarter of a small focus.
const KEPT_FOR_MOCKS: usize = 3;

impl<'a> Planner<'a> {
    /// The problems never attempted, in the order in which the plan offers them. The last day has
    /// none.
    pub fn new_problems(&self) -> Vec<&'a Subject> {
        if self.is_last_day() {
            return Vec::new();
        }
        let mut turns: Vec<(f64, &Subject)> = Vec::new();
        let carried: Vec<&Subject> = self.in_focus().filter(|one| one.is_carried()).collect();
        for chapter in CHAPTERS.iter().map(Some).chain([None]) {
            let mut members = carried.clone();
            members.retain(|one| one.chapter == chapter);
            let weakness = Progress::of(self.history, members.iter().copied()).weakness();
            let pull = 1.0 + WEAK_CHAPTER_PULL * weakness;
            let (mut left, attempted): (Vec<&Subject>, Vec<&Subject>) =
                members.into_iter().partition(|one| self.practice(one).is_none());
            left.sort_by_key(|one| one.study_rank.unwrap_or(usize::MAX));
            // The first problem of an untouched chapter has turn 0, whatever the pull.
            for (before, subject) in (attempted.len()..).zip(left) {
                turns.push((before as f64 / pull, subject));
            }
        }
        turns.sort_by(|a, b| a.0.total_cmp(&b.0));
        let mut order: Vec<&Subject> = turns.into_iter().map(|(_, subject)| subject).collect();

        let kept = self.interview().map_or(0, |_| KEPT_FOR_MOCKS.min(carried.len() / 4));
        for _ in 0..kept {
            if let Some(at) = order.iter().rposition(|one| !self.is_met(one)) {
                order.remove(at);
            }
        }
        order
    }

    /// An unseen problem, of medium difficulty if one is left, or else the weakest. `luck` picks
    /// among equals, so that the order of study does not give the chapter away.
    pub fn mock_problem(&self, luck: usize) -> Option<&'a Subject> {
        let mut fit: Vec<&Subject> = self.in_focus().collect();
        fit.retain(|one| one.is_carried() && !one.statement.is_empty());
        let mut unseen = fit.clone();
        unseen.retain(|one| !self.is_met(one));
        if unseen.is_empty() {
            return fit
                .into_iter()
                .min_by_key(|one| (self.was_tried_today(one), self.mastery(one)));
        }
        if unseen.iter().any(|one| one.level() == Difficulty::Medium) {
            unseen.retain(|one| one.level() == Difficulty::Medium);
        }
        Some(unseen[luck % unseen.len()])
    }
}
