//! Chooses today's work from the history.

use super::cards::Card;
use super::history::{History, Interview, Learned};
use super::subject::{Difficulty, Subject};
use super::time::Day;

pub const SITTING_SECONDS: usize = 20 * 60;
const USUAL_RECALL: f64 = 0.9;
const INTERVIEW_RECALL: f64 = 0.95;
const NEW_CARDS_A_DAY: usize = 10;
/// Every card comes up at least once in this many days before an interview.
const RUN_UP_DAYS: i64 = 14;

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
}

pub struct Planner<'a> {
    pub history: &'a History,
    pub today: Day,
}

/// Today's cards: those that fit in one sitting, and the rest.
pub struct Plan<'a> {
    pub sitting: Vec<Task<'a>>,
    pub later: Vec<Task<'a>>,
}

pub fn seconds(tasks: &[Task]) -> usize {
    tasks.iter().map(|task| task.card.topic.seconds()).sum()
}

impl Planner<'_> {
    /// The interview, unless it has passed.
    pub fn interview(&self) -> Option<Interview> {
        self.history.interview.filter(|interview| interview.date >= self.today)
    }

    pub fn plan<'a>(&self, subjects: &'a [Subject]) -> Plan<'a> {
        let all = self.weakest_first(subjects.iter().collect());
        let mut share = self.todays_share(subjects);
        // The day's share goes ahead of the due cards, so that a backlog cannot keep a card unseen.
        let (mut tasks, rest): (Vec<Task>, Vec<Task>) = all.into_iter().partition(|task| {
            let is_in_share =
                share > 0 && self.is_owed(self.learned(task.card).map(|learned| learned.last));
            share -= usize::from(is_in_share);
            is_in_share || task.reason == Reason::Diagnosed
        });
        tasks.extend(rest.into_iter().filter(|task| task.reason == Reason::Due));
        let fitting = (1..=tasks.len())
            .take_while(|&count| seconds(&tasks[..count]) <= SITTING_SECONDS)
            .count();
        let later = tasks.split_off(fitting);
        tasks.sort_by(|a, b| {
            a.reason.cmp(&b.reason).then(self.recall(a.card).total_cmp(&self.recall(b.card)))
        });
        Plan { sitting: tasks, later }
    }

    /// Every card: diagnosed ones, then unseen ones by their problem's need, then by chance of
    /// recall.
    pub fn weakest_first<'a>(&self, mut subjects: Vec<&'a Subject>) -> Vec<Task<'a>> {
        subjects.sort_by_cached_key(|subject| self.urgency(subject));
        let tasks_of = |subject: &'a Subject| {
            subject.cards.iter().map(move |card| Task { subject, card, reason: self.reason(card) })
        };
        let mut tasks: Vec<Task> = subjects.into_iter().flat_map(tasks_of).collect();
        let weakness = |task: &Task| {
            if task.reason == Reason::Diagnosed { -1.0 } else { self.recall(task.card) }
        };
        tasks.sort_by(|a, b| weakness(a).total_cmp(&weakness(b)));
        tasks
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

    /// A problem comes due for solving from blank once it has been tried, and once before an
    /// interview.
    pub fn is_due_to_solve(&self, subject: &Subject) -> bool {
        let Some(solving) =
            self.history.practice.get(&subject.id).and_then(|practice| practice.solving)
        else {
            return false;
        };
        let is_last_chance = self
            .interview()
            .is_some_and(|interview| interview.date.since(self.today) <= RUN_UP_DAYS / 2);
        self.today >= solving.last.plus(solving.memory.interval(USUAL_RECALL))
            || is_last_chance && self.is_owed(Some(solving.last))
    }

    fn learned(&self, card: &Card) -> Option<&Learned> {
        self.history.cards.get(&card.id)
    }

    fn recall(&self, card: &Card) -> f64 {
        self.learned(card).map_or(0.0, |learned| learned.recall(self.today))
    }

    fn reason(&self, card: &Card) -> Reason {
        match self.learned(card) {
            _ if self.history.flagged.contains(&card.id) => Reason::Diagnosed,
            None => Reason::New,
            Some(learned) if self.due(learned) <= self.today => Reason::Due,
            Some(_) => Reason::Early,
        }
    }

    /// Lowest first: a problem whose last check failed, then one already begun, then the hardest.
    fn urgency(&self, subject: &Subject) -> (bool, bool, usize) {
        let (cards, last_check) = (&subject.cards, self.history.last_check(&subject.id));
        let ease = 2 - subject.difficulty.unwrap_or(Difficulty::Medium) as usize;
        (
            last_check.is_none_or(|verdict| verdict == "Accepted"),
            cards.iter().all(|card| self.learned(card).is_none()),
            ease,
        )
    }

    /// Whether something last graded on this day has yet to come up, at all or for the interview.
    fn is_owed(&self, last: Option<Day>) -> bool {
        let run_up =
            self.interview().map(|Interview { date, set_on }| set_on.max(date.plus(-RUN_UP_DAYS)));
        last.is_none_or(|last| run_up.is_some_and(|start| last < start && start <= self.today))
    }

    /// How many more of the owed cards belong to today.
    fn todays_share(&self, subjects: &[Subject]) -> usize {
        let learned = || subjects.iter().flat_map(|one| &one.cards).map(|card| self.learned(card));
        let left =
            learned().filter(|learned| self.is_owed(learned.map(|learned| learned.last))).count();
        let done = learned()
            .flatten()
            .filter(|learned| learned.last == self.today && self.is_owed(learned.previous))
            .count();
        let share = self.interview().map_or(NEW_CARDS_A_DAY, |interview| {
            let days = interview.date.since(self.today) as usize;
            // The last two days are kept for second looks, if there were enough days to begin with.
            let spare = (interview.date.since(interview.set_on) / 5).clamp(0, 2) as usize;
            (left + done).div_ceil(days.saturating_sub(spare).max(1))
        });
        share.saturating_sub(done)
    }
}

/// The day before the interview, or the day itself if that is when the card was last seen.
fn eve(date: Day, learned: &Learned) -> Day {
    date.plus(-1).max(learned.last.plus(1))
}
