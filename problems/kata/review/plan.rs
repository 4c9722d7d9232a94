//! Fits what is due, and new problems, into the day's minutes.
//!
//! Work that is done counts at its planned time, so the plan shrinks as the day goes on.

use super::cards::Topic;
use super::fsrs::Grade;
use super::schedule::{Planner, Reason, Task, seconds};
use super::subject::Subject;

pub const SITTING_SECONDS: usize = 20 * 60;
/// Problems are planned for this long a day until the learner gives a figure.
pub const USUAL_MINUTES: usize = 60;
pub const MOCK_MINUTES: usize = 35;
/// A short day gives the sheet a quarter of its time instead.
const SHEET_MINUTES: usize = 10;
/// By difficulty.
const NEW_MINUTES: [usize; 3] = [15, 25, 35];
const RE_SOLVE_MINUTES: [usize; 3] = [8, 15, 20];
/// Days before the interview.
const MOCK_DAYS: [i64; 3] = [7, 4, 2];
/// The parts of the day that are held for cards, and within those for asking forgotten ones again.
const CARDS_ONE_IN: usize = 3;
const REPEATS_ONE_IN: usize = 30;

#[derive(Clone, Copy)]
pub struct Solve<'a> {
    pub subject: &'a Subject,
    pub is_new: bool,
}

impl Solve<'_> {
    pub fn minutes(&self) -> usize {
        (if self.is_new { NEW_MINUTES } else { RE_SOLVE_MINUTES })[self.subject.level() as usize]
    }
}

/// What is left of today.
#[derive(Default)]
pub struct Plan<'a> {
    /// The cards that fit in one sitting.
    pub sitting: Vec<Task<'a>>,
    /// The cards for further sittings.
    pub later: Vec<Task<'a>>,
    /// New problems, then re-solves.
    pub solves: Vec<Solve<'a>>,
    pub has_mock: bool,
    /// The time for the sheet, which only the last day has. Reading it is not logged, so it stays.
    pub sheet_minutes: Option<usize>,
    /// Started today and not yet Accepted. Their time counts as spent.
    pub unfinished: Vec<&'a Subject>,
    pub spent_seconds: usize,
    /// The time that the sitting has for asking forgotten cards again.
    pub spare_seconds: usize,
    /// What is due, but does not fit.
    pub waiting_cards: usize,
    pub waiting_re_solves: Vec<Solve<'a>>,
}

impl<'a> Plan<'a> {
    pub fn cards(&self) -> impl Iterator<Item = &Task<'a>> {
        self.sitting.iter().chain(&self.later)
    }

    /// Of the problems and the cards.
    pub fn seconds(&self) -> usize {
        let minutes = self.solves.iter().map(Solve::minutes).sum::<usize>()
            + usize::from(self.has_mock) * MOCK_MINUTES;
        minutes * 60 + seconds(&self.sitting) + seconds(&self.later)
    }
}

/// Today's work so far, in seconds.
#[derive(Default)]
struct Spent {
    cards: usize,
    repeats: usize,
    solving: usize,
    has_new_problem: bool,
    has_mock: bool,
}

impl<'a> Planner<'a> {
    pub fn plan(&self) -> Plan<'a> {
        let day = self.history.minutes.unwrap_or(USUAL_MINUTES) * 60;
        let spent = self.spent();
        let wanted = self.wanted_cards();
        let spent_seconds = spent.cards + spent.repeats + spent.solving;
        let sheet_minutes = self.is_last_day().then_some(SHEET_MINUTES.min(day / 60 / 4));
        let left = day.saturating_sub(spent_seconds + 60 * sheet_minutes.unwrap_or(0));
        let for_repeats = (day / REPEATS_ONE_IN).saturating_sub(spent.repeats);

        let holding_time = wanted.iter().filter(|task| self.holds_time(task));
        let needed: usize = holding_time.map(|task| task.card.topic.seconds()).sum();
        let for_cards = (day / CARDS_ONE_IN).saturating_sub(spent.cards + spent.repeats);
        let mut plan = self.solving(&spent, left, for_cards.min(needed + for_repeats));
        plan.spent_seconds = spent_seconds;
        plan.sheet_minutes = sheet_minutes;

        // Only a figure that the learner gave may hold a card back.
        let free = self.history.minutes.map_or(usize::MAX, |_| left - plan.seconds());
        let mut room = free.saturating_sub(for_repeats);
        let mut sitting_room = SITTING_SECONDS;
        for task in wanted {
            let time = task.card.topic.seconds();
            if !take(&mut room, time) {
                plan.waiting_cards += usize::from(task.reason <= Reason::Due);
            } else if plan.later.is_empty() && take(&mut sitting_room, time) {
                plan.sitting.push(task);
            } else {
                plan.later.push(task);
            }
        }
        plan.spare_seconds = sitting_room.min(free - seconds(&plan.sitting) - seconds(&plan.later));
        plan.sitting.sort_by(|a, b| turn(a).cmp(&turn(b)).then(a.recall.total_cmp(&b.recall)));
        plan
    }

    /// The cards of a problem met today get only spare time, or each solve would push out the next.
    fn holds_time(&self, task: &Task) -> bool {
        task.reason != Reason::New
            || !self.practice(task.subject).is_some_and(|own| own.was_new_on(self.today))
    }

    /// The re-solves that are due, the weakest first.
    pub fn re_solves(&self) -> Vec<Solve<'a>> {
        let due = self.in_focus().filter(|subject| self.is_due_to_solve(subject));
        let mut solves: Vec<Solve> = due.map(|subject| Solve { subject, is_new: false }).collect();
        solves.sort_by_cached_key(|solve| self.mastery(solve.subject));
        solves
    }

    /// The problems for the seconds that are `left`, of which `for_cards` are held back.
    fn solving(&self, spent: &Spent, left: usize, for_cards: usize) -> Plan<'a> {
        let mut plan = Plan::default();
        let open = self.subjects.iter().filter(|subject| self.is_open_today(subject));
        plan.unfinished = open.filter(|subject| !self.is_in_open_mock(subject)).collect();
        if self.is_last_day() {
            self.solve_what_was_failed(&mut plan, left, for_cards);
            return plan;
        }
        let mut new: Vec<Solve> = self
            .new_problems()
            .into_iter()
            .map(|subject| Solve { subject, is_new: true })
            .collect();

        // The day's first problem may use the cards' time, or a short day would never have one.
        let mut room = left;
        plan.has_mock = self.days_left().is_some_and(|days| MOCK_DAYS.contains(&days))
            && !spent.has_mock
            && self.history.open_mock().is_none()
            && self.mock_problem(0).is_some()
            && take(&mut room, MOCK_MINUTES * 60);
        if !plan.has_mock && !spent.has_mock && !spent.has_new_problem {
            let first = new.iter().position(|solve| take(&mut room, solve.minutes() * 60));
            plan.solves.extend(first.map(|at| new.remove(at)));
        }
        if room < left || spent.solving > 0 {
            room = room.saturating_sub(for_cards);
        } else {
            room = room.saturating_sub(for_cards).max(room.min(RE_SOLVE_MINUTES[2] * 60));
        }

        // Until the last week before an interview, breadth is worth more than a second clean solve.
        let wants_breadth = self.interview().is_some() && !self.is_last_week();
        let (clean, shaky): (Vec<Solve>, Vec<Solve>) =
            self.re_solves().into_iter().partition(|solve| wants_breadth && self.went_well(solve));
        for solve in [shaky, new, clean].concat() {
            if take(&mut room, solve.minutes() * 60) {
                plan.solves.push(solve);
            } else if !solve.is_new {
                plan.waiting_re_solves.push(solve);
            }
        }
        plan.solves.sort_by_key(|solve| !solve.is_new);
        plan
    }

    /// The last day: the cards get only the time that the problems which went badly leave.
    fn solve_what_was_failed(&self, plan: &mut Plan<'a>, mut room: usize, for_cards: usize) {
        for solve in self.re_solves() {
            let time = solve.minutes() * 60;
            let held_back = if self.went_well(&solve) { for_cards } else { 0 };
            // One that went well never goes ahead of a weaker one, just because it is shorter.
            let is_next = plan.waiting_re_solves.is_empty() || !self.went_well(&solve);
            if is_next && room >= time + held_back {
                room -= time;
                plan.solves.push(solve);
            } else {
                plan.waiting_re_solves.push(solve);
            }
        }
    }

    /// Whether the last try, if there was one, was Accepted at once and with no help.
    pub fn went_well(&self, solve: &Solve) -> bool {
        self.practice(solve.subject)
            .and_then(|own| own.last_grade)
            .is_none_or(|it| it >= Grade::Good)
    }

    fn spent(&self) -> Spent {
        let mock = self.history.mock.as_ref().filter(|mock| mock.began.day() == self.today);
        let mut spent = Spent { has_mock: mock.is_some(), ..Spent::default() };
        for subject in self.subjects {
            let is_mock = mock.is_some_and(|mock| mock.problem == subject.id);
            if let Some(own) = self.practice(subject).filter(|own| own.was_worked_on(self.today)) {
                let solve = Solve { subject, is_new: own.was_new_on(self.today) };
                spent.has_new_problem |= solve.is_new;
                spent.solving += 60 * if is_mock { MOCK_MINUTES } else { solve.minutes() };
            }
            let cards =
                subject.cards.iter().filter(|_| self.history.reviewed.contains(&subject.id));
            for card in cards {
                let learned = self.history.cards.get(&card.id);
                // The explanation in a mock is part of the mock's time.
                let is_in_mock = is_mock && card.topic == Topic::Spoken;
                if let Some(learned) = learned.filter(|one| one.last == self.today && !is_in_mock) {
                    spent.cards += card.topic.seconds();
                    spent.repeats += card.topic.seconds() * learned.repeats;
                }
            }
        }
        spent
    }
}

/// An untitled card goes before the cards that would name its problem.
fn turn(task: &Task) -> (bool, bool, Reason) {
    (!task.is_diagnosed(), !task.card.is_untitled, task.reason)
}

/// Takes the time out of the room, if it fits.
fn take(room: &mut usize, time: usize) -> bool {
    room.checked_sub(time).map(|rest| *room = rest).is_some()
}
