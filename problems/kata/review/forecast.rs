//! What will fit before the interview: the plan is played through, with everything going well.

use super::event::{Event, Kind, MockStep};
use super::fsrs::Grade;
use super::id::ProblemId;
use super::plan::Plan;
use super::schedule::Planner;
use super::subject::Subject;
use super::time::Moment;
use crate::kata::note::chapter::{CHAPTERS, Chapter};
use crate::kata::problem::{Toolchain, Verdict};

/// A longer run-up is played only this far, so that the answer stays instant.
pub const MAX_DAYS: i64 = 90;
/// Cards come into play as problems are solved, so a day is planned again after its work.
const ROUNDS_A_DAY: usize = 2;

#[derive(Default)]
pub struct Forecast<'a> {
    pub new_problems: usize,
    pub re_solves: usize,
    pub mocks: usize,
    pub new_cards: usize,
    /// The problems in focus that will never have been attempted.
    pub left_out: Vec<&'a Subject>,
    pub chapters_left_out: Vec<&'static Chapter>,
    /// Cards that will be in play, but never asked.
    pub cards_left_out: usize,
    /// What is due on the last day, and finds no room.
    pub waiting_cards: usize,
    pub waiting_re_solves: usize,
}

impl<'a> Planner<'a> {
    /// Up to the eve of the interview, if there is one to come. On the last day, the plan says it all.
    pub fn forecast(&self) -> Option<Forecast<'a>> {
        let days = self.days_left().filter(|_| !self.is_last_day())?.min(MAX_DAYS);
        let mut history = self.history.clone();
        let mut forecast = Forecast::default();
        if let Some(mock) = &mut history.mock {
            mock.step = MockStep::Ended;
        }
        for today in (0..days).map(|day| self.today.plus(day)) {
            for _ in 0..ROUNDS_A_DAY {
                let planner = Planner { history: &history, subjects: self.subjects, today };
                let plan = planner.plan();
                let new = plan.solves.iter().filter(|solve| solve.is_new).count();
                forecast.new_problems += new;
                forecast.re_solves += plan.solves.len() - new;
                forecast.mocks += usize::from(plan.has_mock);
                forecast.waiting_cards = plan.waiting_cards;
                forecast.waiting_re_solves = plan.waiting_re_solves.len();
                for kind in planner.going_well(&plan) {
                    history.apply(Event { at: Moment::noon(today), kind });
                }
            }
        }

        let carried = self.in_focus().filter(|one| one.is_carried());
        let (attempted, left_out): (Vec<&Subject>, Vec<&Subject>) =
            carried.partition(|one| history.practice.contains_key(&one.id));
        forecast.chapters_left_out = CHAPTERS
            .iter()
            .filter(|chapter| has_chapter(&left_out, chapter) && !has_chapter(&attempted, chapter))
            .collect();
        forecast.left_out = left_out;
        forecast.new_cards = history.cards.len() - self.history.cards.len();
        let in_play = Planner { history: &history, ..*self }.in_play();
        let cards = in_play.iter().flat_map(|subject| &subject.cards);
        forecast.cards_left_out =
            cards.filter(|card| !history.cards.contains_key(&card.id)).count();
        Some(forecast)
    }

    /// What the log gets when every card is recalled and every problem is Accepted at once.
    pub fn going_well(&self, plan: &Plan) -> Vec<Kind> {
        let mut kinds = Vec::new();
        for task in plan.cards() {
            kinds.push(Kind::Grade { card: task.card.id.clone(), grade: Grade::Good });
        }
        for solve in &plan.solves {
            kinds.extend(solved_at_once(solve.subject.id));
        }
        if plan.has_mock
            && let Some(subject) = self.mock_problem(usize::MAX)
        {
            kinds.push(Kind::Mock { problem: subject.id, step: MockStep::Begun });
            kinds.push(Kind::Mock { problem: subject.id, step: MockStep::Ended });
            kinds.extend(solved_at_once(subject.id));
        }
        kinds
    }
}

fn solved_at_once(problem: ProblemId) -> [Kind; 2] {
    [
        Kind::Start { problem, toolchain: Toolchain::Rust },
        Kind::Check { problem, mistakes: Vec::new(), verdict: Verdict::Accepted },
    ]
}

fn has_chapter(subjects: &[&Subject], chapter: &Chapter) -> bool {
    subjects.iter().any(|subject| subject.chapter == Some(chapter))
}
