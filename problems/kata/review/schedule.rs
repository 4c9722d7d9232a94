//! Which cards and re-solves are due, however long they would take.

use std::cmp::Reverse;

use super::cards::Card;
use super::event::Outcome;
use super::fsrs::Grade;
use super::history::{History, Interview};
use super::learned::Learned;
use super::practice::Practice;
use super::progress::Progress;
use super::subject::{Difficulty, Subject};
use super::time::Day;
use crate::kata::problem::Verdict;

const USUAL_RECALL: f64 = 0.9;
const INTERVIEW_RECALL: f64 = 0.95;
const NEW_CARDS_A_DAY: usize = 10;
/// A day with more minutes gets a new card for each this many.
const MINUTES_A_NEW_CARD: usize = 6;
/// Every card in play is wanted at least once in this many days before an interview.
const RUN_UP_DAYS: i64 = 14;
/// A problem that was started and never judged is offered again after this many days.
const ABANDONED_DAYS: i64 = 7;

/// Why a card is asked, in the order of asking.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Reason {
    Diagnosed,
    Due,
    /// It is not due, but it is wanted before the interview, or was asked for.
    Early,
    New,
}

#[derive(Clone, Copy)]
pub struct Task<'a> {
    pub subject: &'a Subject,
    pub card: &'a Card,
    pub reason: Reason,
    pub learned: Option<&'a Learned>,
    /// The chance of it today, which is 0 for a new card.
    pub recall: f64,
}

impl Task<'_> {
    pub fn is_diagnosed(&self) -> bool {
        self.reason == Reason::Diagnosed
    }

    fn last_asked(&self) -> Option<Day> {
        self.learned.map(|learned| learned.last)
    }
}

pub fn seconds(tasks: &[Task]) -> usize {
    tasks.iter().map(|task| task.card.topic.seconds()).sum()
}

/// How well a problem is known. The weakest sorts first, by these fields in turn.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
pub struct Mastery {
    /// A problem that was never judged counts as good, but with no chance of being solved.
    pub last_try: Grade,
    /// The first try and the answers to its cards that failed, in millionths.
    weakness: Reverse<u32>,
    /// Of solving it tomorrow, in millionths.
    chance: u32,
    failed_checks: Reverse<usize>,
}

#[derive(Clone, Copy)]
pub struct Planner<'a> {
    pub history: &'a History,
    pub subjects: &'a [Subject],
    pub today: Day,
}

impl<'a> Planner<'a> {
    /// The interview, unless it has passed.
    pub fn interview(&self) -> Option<Interview> {
        self.history.interview.filter(|interview| interview.date >= self.today)
    }

    pub fn days_left(&self) -> Option<i64> {
        self.interview().map(|interview| interview.date.since(self.today))
    }

    pub fn is_last_week(&self) -> bool {
        self.days_left().is_some_and(|days| days <= RUN_UP_DAYS / 2)
    }

    /// Whether it is the eve of the interview, or the day itself.
    pub fn is_last_day(&self) -> bool {
        self.days_left().is_some_and(|days| days <= 1)
    }

    pub fn was_tried_today(&self, subject: &Subject) -> bool {
        self.practice(subject).is_some_and(|own| own.was_worked_on(self.today))
    }

    /// Whether it was started today, and has not been Accepted.
    pub fn is_open_today(&self, subject: &Subject) -> bool {
        self.practice(subject).is_some_and(|own| own.is_open_on(self.today))
    }

    pub fn practice(&self, subject: &Subject) -> Option<&'a Practice> {
        self.history.practice.get(&subject.id)
    }

    pub fn in_focus(&self) -> impl Iterator<Item = &'a Subject> + use<'a> {
        let focus = &self.history.focus;
        self.subjects.iter().filter(|subject| focus.covers(subject))
    }

    /// Whether it was attempted, explained, added or asked for. Until then its cards would spoil it.
    pub fn is_met(&self, subject: &Subject) -> bool {
        subject.has_own_note
            || self.practice(subject).is_some()
            || self.history.reviewed.contains(&subject.id)
            || self.history.explanations.contains_key(&subject.id)
    }

    /// The problems whose cards may be asked.
    pub fn in_play(&self) -> Vec<&'a Subject> {
        self.in_focus().filter(|one| self.is_met(one) && !self.is_in_open_mock(one)).collect()
    }

    pub fn is_in_open_mock(&self, subject: &Subject) -> bool {
        self.history.is_in_open_mock(subject.id)
    }

    /// Every card: diagnosed ones, then unseen ones by their problem's need, then by chance of
    /// recall.
    pub fn weakest_first(&self, mut subjects: Vec<&'a Subject>) -> Vec<Task<'a>> {
        subjects.sort_by_cached_key(|subject| self.urgency(subject));
        let mut tasks = Vec::new();
        for subject in subjects {
            tasks.extend(subject.cards.iter().map(|card| self.task(subject, card)));
        }
        tasks.sort_by(|a, b| {
            let diagnosed_first = b.is_diagnosed().cmp(&a.is_diagnosed());
            diagnosed_first.then(a.recall.total_cmp(&b.recall))
        });
        tasks
    }

    /// The cards that today calls for, the most needed first.
    pub fn wanted_cards(&self) -> Vec<Task<'a>> {
        let all = self.weakest_first(self.in_play());
        let share = self.todays_share(&all);
        let (mut wanted, mut rest): (Vec<Task>, Vec<Task>) =
            all.into_iter().partition(Task::is_diagnosed);
        let diagnosed_and_owed = wanted.iter().filter(|task| self.is_owed(task.last_asked()));
        let share = share.saturating_sub(diagnosed_and_owed.count());

        // The pattern of a problem that was worked on today is no question.
        rest.retain(|task| !(task.card.is_untitled && self.was_tried_today(task.subject)));
        let (due, mut owed): (Vec<Task>, Vec<Task>) =
            rest.into_iter().partition(|task| task.reason == Reason::Due);
        owed.retain(|task| self.is_owed(task.last_asked()));
        owed.sort_by_key(|task| !task.card.is_core());
        owed.truncate(share);
        let (core, extra): (Vec<Task>, Vec<Task>) =
            owed.into_iter().partition(|task| task.card.is_core());
        // They take turns, so that neither a backlog nor new material crowds the other out.
        for turn in 0..due.len().max(core.len()) {
            wanted.extend(due.get(turn).into_iter().chain(core.get(turn)));
        }
        [wanted, extra].concat()
    }

    /// When a card that has been graded next comes due.
    pub fn due(&self, learned: &Learned) -> Day {
        let Some(Interview { date, .. }) = self.interview() else {
            return learned.last.plus(learned.memory.interval(USUAL_RECALL));
        };
        let due = learned.last.plus(learned.memory.interval(INTERVIEW_RECALL));
        if due >= date && learned.recall(date) < INTERVIEW_RECALL {
            eve(date, learned)
        } else {
            due
        }
    }

    /// A problem comes due for solving from blank once it has been tried, once before an
    /// interview, and on the last day if its last try did not go well.
    pub fn is_due_to_solve(&self, subject: &Subject) -> bool {
        let Some(practice @ Practice { last_day: Some(last), .. }) = self.practice(subject) else {
            return false;
        };
        let is_due = re_solve_day(practice).is_some_and(|due| self.today >= due);
        let is_wanted_before_interview = self.is_last_week() && self.is_owed(Some(*last))
            || self.is_last_day() && self.mastery(subject).last_try < Grade::Good;
        *last < self.today
            && !self.is_in_open_mock(subject)
            && (is_due || is_wanted_before_interview)
    }

    pub fn mastery(&self, subject: &Subject) -> Mastery {
        let practice = self.practice(subject);
        let solving = practice.and_then(|own| own.solving);
        let chance = solving.map_or(0.0, |solving| solving.recall(self.today.plus(1)));
        Mastery {
            last_try: practice.and_then(|own| own.last_grade).unwrap_or(Grade::Good),
            weakness: Reverse((Progress::of(self.history, [subject]).weakness() * 1e6) as u32),
            chance: (chance * 1e6) as u32,
            failed_checks: Reverse(practice.map_or(0, |own| own.failed_checks)),
        }
    }

    fn task(&self, subject: &'a Subject, card: &'a Card) -> Task<'a> {
        let learned = self.history.cards.get(&card.id);
        let reason = match learned {
            _ if self.history.flagged.contains(&card.id) => Reason::Diagnosed,
            None => Reason::New,
            Some(learned) if self.due(learned) <= self.today => Reason::Due,
            Some(_) => Reason::Early,
        };
        let recall = learned.map_or(0.0, |learned| learned.recall(self.today));
        Task { subject, card, reason, learned, recall }
    }

    /// Lowest first: a problem whose last check failed, then one already begun, then the hardest.
    fn urgency(&self, subject: &Subject) -> (bool, bool, usize) {
        (
            self.history.last_check(subject.id).is_none_or(|verdict| verdict == Verdict::Accepted)
                && self.practice(subject).and_then(|own| own.last_elsewhere)
                    != Some(Outcome::Failed),
            !self.history.reviewed.contains(&subject.id),
            Difficulty::Hard as usize - subject.level() as usize,
        )
    }

    /// Whether something last graded on this day has yet to come up, at all or for the interview.
    fn is_owed(&self, last: Option<Day>) -> bool {
        let run_up =
            self.interview().map(|Interview { date, set_on }| set_on.max(date.plus(-RUN_UP_DAYS)));
        last.is_none_or(|last| run_up.is_some_and(|start| last < start && start <= self.today))
    }

    /// How many more of the owed cards belong to today.
    fn todays_share(&self, all: &[Task]) -> usize {
        let left = all.iter().filter(|task| self.is_owed(task.last_asked())).count();
        let done = all
            .iter()
            .filter_map(|task| task.learned)
            .filter(|learned| learned.last == self.today && self.is_owed(learned.previous))
            .count();
        let usual = NEW_CARDS_A_DAY.max(self.history.minutes.unwrap_or(0) / MINUTES_A_NEW_CARD);
        let spread = self.interview().map_or(0, |interview| {
            let days = interview.date.since(self.today) as usize;
            // The last two days are kept for second looks, if there were enough days to begin with.
            let spare = (interview.date.since(interview.set_on) / 5).clamp(0, 2) as usize;
            (left + done).div_ceil(days.saturating_sub(spare).max(1))
        });
        usual.max(spread).saturating_sub(done)
    }
}

/// When a problem comes due for solving from blank, unless an interview wants it sooner.
pub fn re_solve_day(practice: &Practice) -> Option<Day> {
    match practice.solving {
        Some(solving) => Some(solving.last.plus(solving.memory.interval(USUAL_RECALL))),
        None => practice.last_day.map(|last| last.plus(ABANDONED_DAYS)),
    }
}

/// The day before the interview, or the day itself if that is when the card was last seen.
fn eve(date: Day, learned: &Learned) -> Day {
    date.plus(-1).max(learned.last.plus(1))
}
