//! The planner, on a made-up syllabus of the real one's size.

use crate::kata::note::Block;
use crate::kata::note::chapter::CHAPTERS;
use crate::kata::problem::Verdict;
use crate::kata::review::cards::{Card, Topic};
use crate::kata::review::event::{Event, Kind};
use crate::kata::review::fsrs::Grade;
use crate::kata::review::history::History;
use crate::kata::review::id::ProblemId;
use crate::kata::review::schedule::{Planner, Reason};
use crate::kata::review::subject::{Difficulty, Subject};
use crate::kata::review::time::{Day, Moment};

const FIRST_DAY: Day = Day(20_000);
const EACH_CHAPTER: usize = 7;

/// The problem `lcCCRR` has rank RR in chapter CC, counted from 1.
fn syllabus() -> Vec<Subject> {
    use Difficulty::{Easy, Hard, Medium};
    use Topic::{Complexity, Concept, Contrast, FollowUps, Mistake, Pattern, Spoken};
    let topics =
        [Concept, Concept, Complexity, Mistake, Mistake, Contrast, Spoken, FollowUps, Pattern];
    let problem = crate::repository::problem("174");
    let subject = |index: usize| {
        let chapter = index / EACH_CHAPTER;
        let rank = index % EACH_CHAPTER;
        let id = ProblemId((100 * (chapter + 1) + rank + 1) as u32);
        let card = |(at, topic): (usize, Topic)| Card::new(id, &at.to_string(), topic, Vec::new());
        Subject {
            cards: topics.into_iter().enumerate().map(card).collect(),
            id,
            chapter: Some(&CHAPTERS[chapter]),
            study_rank: Some(rank),
            difficulty: Some([Medium, Easy, Medium, Medium, Hard][index % 5]),
            statement: vec![Block::Paragraph("A task.".into())],
            problem: Some(problem),
            ..Subject::default()
        }
    };
    // In reverse, so that only the ranks can give the order.
    (0..CHAPTERS.len() * EACH_CHAPTER).rev().map(subject).collect()
}

fn on(day: i64, history: &mut History, kinds: impl IntoIterator<Item = Kind>) {
    for kind in kinds {
        history.apply(Event { at: Moment::noon(FIRST_DAY.plus(day)), kind });
    }
}

fn check(number: u32, verdict: Verdict) -> Kind {
    Kind::Check { problem: ProblemId(number), mistakes: Vec::new(), verdict }
}

fn three_weeks_at(minutes: usize) -> History {
    let mut history = History::default();
    on(0, &mut history, [Kind::Interview(Some(FIRST_DAY.plus(21))), Kind::Minutes(Some(minutes))]);
    history
}

/// Follows the plan until it is empty, and returns the seconds that its items add up to.
fn follow(day: i64, history: &mut History, subjects: &[Subject]) -> usize {
    let mut seconds = 0;
    for _ in 0..4 {
        let planner = Planner { history, subjects, today: FIRST_DAY.plus(day) };
        let plan = planner.plan();
        if plan.seconds() == 0 {
            return seconds;
        }
        seconds += plan.seconds();
        let kinds = planner.going_well(&plan);
        on(day, history, kinds);
    }
    panic!("the plan of day {day} never ends");
}

#[test]
fn no_day_takes_more_than_its_minutes() {
    let subjects = syllabus();
    for minutes in [5, 15, 20, 30, 45, 60, 90, 240] {
        let mut history = three_weeks_at(minutes);
        for day in 0..30 {
            let seconds = follow(day, &mut history, &subjects);
            assert!(seconds <= minutes * 60, "day {day} of {minutes} min took {seconds} s");
            assert!(minutes != 60 || day >= 20 || seconds >= 45 * 60, "day {day} took {seconds} s");
        }
    }
}

#[test]
fn an_hour_a_day_reaches_every_chapter_within_two_weeks() {
    let subjects = syllabus();
    let mut history = three_weeks_at(60);
    (0..14).for_each(|day| _ = follow(day, &mut history, &subjects));
    for chapter in 1..=CHAPTERS.len() {
        assert!(history.practice.keys().any(|id| id.0 as usize / 100 == chapter));
    }
}

#[test]
fn the_order_is_one_from_each_chapter_then_the_weak_chapter() {
    let subjects = syllabus();
    let mut history = History::default();
    let order = |history: &History| -> Vec<u32> {
        let planner = Planner { history, subjects: &subjects, today: FIRST_DAY };
        planner.new_problems().iter().map(|subject| subject.number()).collect()
    };
    let firsts: Vec<u32> = (1..=CHAPTERS.len()).map(|chapter| 100 * chapter as u32 + 1).collect();
    assert_eq!(order(&history)[..firsts.len()], firsts);

    on(0, &mut history, [check(901, Verdict::WrongAnswer)]);
    assert!(order(&history)[..firsts.len() - 1].iter().all(|id| id % 100 == 1));
    on(0, &mut history, firsts.into_iter().map(|id| check(id, Verdict::Accepted)));
    assert_eq!(order(&history)[..3], [902, 903, 102]);
}

#[test]
fn however_long_the_days_problems_are_left_for_mocks() {
    let subjects = syllabus();
    let mut history = three_weeks_at(960);
    (0..14).for_each(|day| _ = follow(day, &mut history, &subjects));
    assert_eq!(history.practice.len(), subjects.len() - 3);
    let planner = Planner { history: &history, subjects: &subjects, today: FIRST_DAY.plus(14) };
    assert!(planner.plan().has_mock && !planner.is_met(planner.mock_problem(0).unwrap()));
}

#[test]
fn the_forecast_is_what_following_the_plan_gives() {
    let subjects = syllabus();
    let start = three_weeks_at(60);
    let forecast =
        Planner { history: &start, subjects: &subjects, today: FIRST_DAY }.forecast().unwrap();
    let mut history = start.clone();
    (0..21).for_each(|day| _ = follow(day, &mut history, &subjects));
    assert_eq!(forecast.new_problems + forecast.mocks, history.practice.len());
    assert_eq!(forecast.left_out.len(), subjects.len() - history.practice.len());
    assert_eq!(forecast.new_cards + forecast.cards_left_out, 9 * history.practice.len());
}

#[test]
fn a_backlog_and_new_cards_share_a_short_day() {
    let subjects = syllabus();
    let mut history = History::default();
    let old = subjects[..20].iter().flat_map(|subject| &subject.cards);
    on(0, &mut history, old.map(|card| Kind::Grade { card: card.id.clone(), grade: Grade::Hard }));
    on(9, &mut history, [Kind::Minutes(Some(10)), check(101, Verdict::Accepted)]);
    let plan = Planner { history: &history, subjects: &subjects, today: FIRST_DAY.plus(10) }.plan();
    let count = |reason| plan.cards().filter(|task| task.reason == reason).count();
    assert!(count(Reason::Due) > 0 && count(Reason::New) > 0);
    assert_eq!(count(Reason::Due) + plan.waiting_cards, 20 * 9);
    assert!(plan.cards().all(|task| task.reason == Reason::Due || task.card.is_core()));
}

#[test]
fn a_failed_problem_is_solved_again_before_a_clean_one() {
    let subjects = syllabus();
    let mut history = three_weeks_at(60);
    on(0, &mut history, [check(101, Verdict::Accepted), check(103, Verdict::WrongAnswer)]);
    let plan = Planner { history: &history, subjects: &subjects, today: FIRST_DAY.plus(3) }.plan();
    let again = plan.solves.iter().find(|solve| !solve.is_new);
    assert_eq!(again.unwrap().subject.number(), 103);
}
